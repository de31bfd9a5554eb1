package dev.reins.engine.permission;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.caller.Caller;
import dev.reins.engine.settings.Capability;
import dev.reins.engine.settings.Policy;
import dev.reins.engine.settings.Settings;
import dev.reins.engine.testing.Rig;
import dev.reins.engine.time.Signal;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class GrantsTest {
    private static final Grant FOR_NOW = Grant.to(Rig.ANN, Capability.INPUT, Grant.Scope.SESSION);
    private static final Grant FOR_GOOD = Grant.to(Rig.ANN, Capability.OBSERVE, Grant.Scope.ALWAYS);

    private final List<Grant> deleted = new ArrayList<>();
    private final Signal changes = new Signal();
    private final Grants grants = new Grants(
            Settings.DEFAULTS,
            new Members(),
            new GrantStore() {
                @Override
                public List<Grant> load() {
                    return List.of(FOR_GOOD);
                }

                @Override
                public void save(Grant grant) {
                    throw new AssertionError("Nothing here is to be stored");
                }

                @Override
                public void delete(Grant grant) {
                    deleted.add(grant);
                }
            },
            changes);

    @Test
    void endOfASessionTakesOnlyItsOwnGrantsAndEachChangeIsAnnounced() {
        List<List<Grant>> announced = new ArrayList<>();
        changes.listen(() -> announced.add(grants.all()));

        grants.add(FOR_NOW);
        grants.endSession();
        grants.remove(List.of(FOR_GOOD));

        assertThat(announced).containsExactly(List.of(FOR_GOOD, FOR_NOW), List.of(FOR_GOOD), List.of());
    }

    @Test
    void sessionGrantNeverReachesTheStore() {
        grants.add(FOR_NOW);
        grants.remove(grants.all());

        assertThat(deleted).containsExactly(FOR_GOOD);
    }

    @Test
    void deputyHasItsGrantLessWhatTheSettingsDenyAndOnlyUntilItIsDismissed() {
        Caller deputy = grants.deputise("daily", List.of(Capability.INPUT, Capability.TYPE_TEXT));

        assertThat(Capability.values())
                .filteredOn(capability -> grants.policyFor(deputy, capability) != Policy.DENY)
                .containsExactly(Capability.INPUT);
        grants.dismiss(deputy);
        assertThat(grants.policyFor(deputy, Capability.INPUT)).isEqualTo(Policy.ASK);
    }
}
