package dev.reins.app.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.Main;
import dev.reins.app.console.Reins;
import dev.reins.engine.json.Json;
import dev.reins.platform.Platform;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.classfile.ClassFile;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class PackagingTest {
    @Test
    void picoclisUpgradedClassesPassTheVerifierThatNeedsStackMaps(@TempDir Path folder) throws Exception {
        Path jar = Files.copy(sourceOf(CommandLine.class), folder.resolve("picocli.jar"));

        ClassUpgrade.upgrade(jar);

        try (FileSystem zip = FileSystems.newFileSystem(jar);
                Stream<Path> classes = Files.list(zip.getPath("picocli"))) {
            assertThat(classes.filter(path -> path.toString().endsWith(".class")))
                    .hasSizeGreaterThan(100)
                    .allSatisfy(path -> {
                        byte[] bytes = Files.readAllBytes(path);
                        assertThat(ClassFile.of().parse(bytes).majorVersion()).isEqualTo(ClassFile.JAVA_6_VERSION);
                        // Under this number there is no older verifier to fall back on.
                        bytes[7] = ClassFile.JAVA_7_VERSION;
                        assertThat(ClassFile.of().verify(bytes)).isEmpty();
                    });
        }
    }

    @Test
    void thePackagedRuntimeHasEveryModuleThatReinsUses() throws Exception {
        StringWriter used = new StringWriter();

        int status = ToolProvider.findFirst("jdeps")
                .orElseThrow()
                .run(
                        new PrintWriter(used),
                        new PrintWriter(used),
                        "--list-deps",
                        "--ignore-missing-deps",
                        sourceOf(Main.class).toString(),
                        sourceOf(Platform.class).toString(),
                        sourceOf(Json.class).toString());

        assertThat(status).isZero();
        assertThat(used.toString().lines().map(String::strip))
                .contains("java.base")
                .isSubsetOf(Files.readAllLines(Path.of("../packaging/jvm/modules")));
    }

    @Test
    void theDesktopEntryNamesTheClassThatJavaFxGivesTheConsolesWindow() {
        assertThat(Path.of("../packaging/linux/reins.desktop"))
                .content()
                .contains("StartupWMClass=" + Reins.class.getName() + "\n");
    }

    private static Path sourceOf(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }
}
