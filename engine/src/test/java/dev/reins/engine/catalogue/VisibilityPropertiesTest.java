package dev.reins.engine.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Permission;
import dev.reins.engine.action.Risk;
import dev.reins.engine.action.Row;
import dev.reins.engine.caller.AgentId;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.permission.Grant;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.settings.Capability;
import dev.reins.engine.settings.Policy;
import dev.reins.engine.testing.Rig;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;

class VisibilityPropertiesTest {
    private static final ListRequest EVERYTHING =
            new ListRequest("", ListRequest.MAX_LIMIT, null, false, true, 0, null);

    @Property(tries = 200, seed = "20270102")
    void whatCanBeInvokedIsExactlyWhatIsListed(
            @ForAll("callers") Caller caller,
            @ForAll("grants") List<Grant> grants,
            @ForAll @Size(8) List<Policy> policies) {
        Rig.Builder builder = Rig.with();
        Capability[] capabilities = Capability.values();
        for (int i = 0; i < capabilities.length; i++) {
            builder.policy(capabilities[i], policies.get(i));
        }
        Rig rig = builder.armed();
        grants.forEach(rig.engine.grants()::add);
        rig.engine.offer(Stream.concat(
                        Arrays.stream(capabilities)
                                .map(capability -> Action.declare("test", capability.wireName(), "Test")
                                        .permission(Permission.needs(capability))),
                        Stream.of(Action.declare("test", "unstated", "Test").programmatic()))
                .map(declared -> declared.answers((_, _) -> Job.DONE))
                .toList());
        List<String> listed = rig.engine.catalogue().list(caller, EVERYTHING).actions().stream()
                .map(row -> row.provider() + "/" + row.id())
                .toList();
        String absent = rig.refusalOf(caller, "PROVIDER", "ID", "{}").getMessage();

        for (Row row : rig.engine.catalogue().list(Rig.OWNER, EVERYTHING).actions()) {
            // An argument that no action takes gets a visible action refused before it has any effect.
            Refusal refusal = rig.refusalOf(caller, row.provider(), row.id(), "{'no_such_parameter':1}");
            if (listed.contains(row.provider() + "/" + row.id())) {
                assertThat(refusal.code()).isEqualTo(Code.INVALID_ARGUMENTS);
                assertThat(caller.isOwner() || row.contract().risk() != Risk.PRIVILEGED)
                        .isTrue();
            } else {
                assertThat(refusal.code()).isEqualTo(Code.UNKNOWN_ACTION);
                assertThat(refusal)
                        .hasMessage(absent.replace("PROVIDER", row.provider()).replace("ID", row.id()));
            }
        }
        assertThat(listed).contains("session/panic", "input/release_all", "input/cancel");
        assertThat(listed.contains("test/unstated")).isEqualTo(caller.isOwner());
        for (int i = 0; i < capabilities.length; i++) {
            Capability capability = capabilities[i];
            boolean denied = policies.get(i) == Policy.DENY
                    || grants.stream()
                            .anyMatch(grant -> grant.capability() == capability
                                    && grant.scope() == Grant.Scope.NEVER
                                    && (grant.agent().equals(caller.agent().name())
                                            || grant.executable().equals(caller.executable())));
            assertThat(listed.contains("test/" + capability.wireName())).isEqualTo(caller.isOwner() || !denied);
        }
    }

    @Provide
    Arbitrary<Caller> callers() {
        return Arbitraries.of(Rig.ANN, Rig.BOB, Rig.OWNER, new Caller(AgentId.named("owner"), "/bin/ann", 3));
    }

    @Provide
    Arbitrary<List<Grant>> grants() {
        return Combinators.combine(
                        Arbitraries.of("ann", "bob", "owner"),
                        Arbitraries.of("/bin/ann", "/bin/bob"),
                        Arbitraries.of(Capability.class),
                        Arbitraries.of(Grant.Scope.class))
                .as(Grant::new)
                .list()
                .ofMaxSize(12);
    }
}
