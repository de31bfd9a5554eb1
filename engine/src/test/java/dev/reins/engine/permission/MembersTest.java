package dev.reins.engine.permission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reins.engine.caller.AgentId;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.settings.Capability;
import dev.reins.engine.settings.Policy;
import dev.reins.engine.testing.Rig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MembersTest {
    private static final Member SCOUT = new Member("scout", Role.OBSERVER, Members.hashOf("secret"));

    private final Rig rig = Rig.armed();
    private final Members members = rig.engine.members();
    private final Grants grants = rig.engine.grants();

    MembersTest() {
        members.put(new Member("other", Role.PLAYER, Members.hashOf("another secret")));
        members.put(SCOUT);
    }

    private static Caller named(String name) {
        return new Caller(AgentId.named(name), "/bin/ann", 1);
    }

    @Test
    void tokenMakesItsHolderThatMemberWhateverNameItGave() {
        assertThat(members.admit(Rig.ANN, " secret\n"))
                .isEqualTo(new Caller(
                        AgentId.named("scout"), Rig.ANN.executable(), Rig.ANN.connection(), SCOUT.tokenHash()));
        assertThatThrownBy(() -> members.admit(Rig.ANN, "guess"))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("not a current invitation");
    }

    @ParameterizedTest
    @ValueSource(strings = {"scout", "shortcut:daily"})
    void membersOrShortcutsNameCannotBeClaimedWithoutAToken(String name) {
        assertThatThrownBy(() -> members.admit(named(name), null)).hasMessageContaining("a member's or a shortcut's");
        assertThat(members.admit(Rig.ANN, null)).isEqualTo(Rig.ANN);
    }

    @Test
    void observerMayOnlyAskToLookAndAPlayerGetsWhatTheSettingsSay() {
        Caller scout = members.admit(Rig.ANN, "secret");

        assertThat(grants.policyFor(scout, Capability.OBSERVE)).isEqualTo(Policy.ASK);
        assertThat(grants.policyFor(scout, Capability.INPUT)).isEqualTo(Policy.DENY);
        assertThat(grants.policyFor(members.admit(Rig.ANN, "another secret"), Capability.INPUT))
                .isEqualTo(Policy.ALLOW);
    }

    @Test
    void removedMemberAndAnEarlierUserOfAMembersNameMayDoNothing() {
        Caller scout = members.admit(Rig.ANN, "secret");
        assertThat(members.named("scout")).contains(SCOUT);
        members.remove("scout");

        assertThat(members.all()).extracting(Member::name).containsExactly("other");
        assertThat(grants.policyFor(scout, Capability.OBSERVE)).isEqualTo(Policy.DENY);
        assertThat(grants.policyFor(named("other"), Capability.OBSERVE)).isEqualTo(Policy.DENY);
    }

    @Test
    void allowanceFollowsAMembersTokenToAnyProgram() {
        grants.add(Grant.to(members.admit(Rig.ANN, "secret"), Capability.OBSERVE, Grant.Scope.ALWAYS));

        assertThat(grants.policyFor(members.admit(Rig.BOB, "secret"), Capability.OBSERVE))
                .isEqualTo(Policy.ALLOW);
    }

    @Test
    void denialOfAMemberCoversItsProgramWithoutTheTokenButNoOtherMember() {
        grants.add(Grant.to(members.admit(Rig.ANN, "secret"), Capability.OBSERVE, Grant.Scope.NEVER));

        assertThat(grants.policyFor(members.admit(Rig.BOB, "secret"), Capability.OBSERVE))
                .isEqualTo(Policy.DENY);
        assertThat(grants.policyFor(Rig.ANN, Capability.OBSERVE)).isEqualTo(Policy.DENY);
        assertThat(grants.policyFor(Rig.BOB, Capability.OBSERVE)).isEqualTo(Policy.ASK);
        assertThat(grants.policyFor(members.admit(Rig.ANN, "another secret"), Capability.OBSERVE))
                .isEqualTo(Policy.ASK);
    }
}
