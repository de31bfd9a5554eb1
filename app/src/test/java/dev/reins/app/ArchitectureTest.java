package dev.reins.app;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.reins.engine.seat.InputSink;
import dev.reins.engine.seat.Seat;
import java.util.List;
import java.util.UUID;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("-tests.jar"))
            .importPackages("dev.reins");

    private static void assertIndependent(String user, String... used) {
        noClasses()
                .that()
                .resideInAPackage(user)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(used)
                .check(PRODUCT);
    }

    private static boolean calls(JavaCall<?> call, Class<?> type, String... methods) {
        return call.getTargetOwner().isAssignableTo(type) && List.of(methods).contains(call.getName());
    }

    @Test
    void modulesDependOnlyDownwardsAndTheAppNeverOnTheGuardian() {
        assertIndependent("dev.reins.engine..", "dev.reins.platform..", "dev.reins.guardian..", "dev.reins.app..");
        assertIndependent("dev.reins.platform..", "dev.reins.guardian..", "dev.reins.app..");
        assertIndependent("dev.reins.guardian..", "dev.reins.app..");
        assertIndependent("dev.reins.app..", "dev.reins.guardian..");
    }

    @Test
    void engineKnowsNoWindowsNativeCallsOrSockets() {
        assertIndependent(
                "dev.reins.engine..",
                "javafx..",
                "com.sun.jna..",
                "org.newsclub..",
                "java.net..",
                "java.nio.channels..",
                "java.sql..");
    }

    @Test
    void engineReadsNoSystemClockAndNoUnseededRandomness() {
        noClasses()
                .that()
                .resideInAPackage("dev.reins.engine..")
                .should()
                .callCodeUnitWhere(describe(
                        "a clock or unseeded randomness",
                        (JavaCall<?> call) -> calls(call, System.class, "nanoTime", "currentTimeMillis")
                                || (call.getTargetOwner().getPackageName().equals("java.time")
                                        && call.getName().matches("now|system.*"))
                                || calls(call, Math.class, "random")
                                || calls(call, UUID.class, "randomUUID")
                                || (calls(call, RandomGenerator.class, "<init>", "current", "getDefault")
                                        && call.getTarget().getParameterTypes().isEmpty())))
                .check(PRODUCT);
    }

    @Test
    void onlyTheEmitterMakesInput() {
        noClasses()
                .that()
                .doNotHaveSimpleName("Emitter")
                .and()
                .areNotAssignableTo(InputSink.class)
                .should()
                .callCodeUnitWhere(describe(
                        "input",
                        (JavaCall<?> call) -> calls(call, InputSink.class, "press", "moveBy", "moveTo", "scroll")))
                .check(PRODUCT);
    }

    @Test
    void guardianCanOnlyRelease() {
        noClasses()
                .that()
                .resideInAPackage("dev.reins.guardian..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(InputSink.class, Seat.class)
                .check(PRODUCT);
    }

    @Test
    void nothingUsesARobot() {
        noClasses().should().dependOnClassesThat().haveSimpleName("Robot").check(PRODUCT);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("dev.reins.(**)").should().beFreeOfCycles().check(PRODUCT);
    }
}
