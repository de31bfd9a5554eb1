package dev.reins.app.store.config;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.refusal.Code;
import dev.reins.engine.session.State;
import dev.reins.engine.settings.Gate;
import dev.reins.engine.testing.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GateActionsTest {
    private static final String SHOP = "{'name':'Shop \\'A\\'','x':0.5,'y':0,'width':0.5,'height':0.25}";

    @TempDir
    Path folder;

    private final Rig rig = Rig.armed();

    @BeforeEach
    void offer() {
        rig.engine.offer(new GateActions(new ProfileFolder(folder), rig.engine.hands()).all());
    }

    @Test
    void aNewGateHoldsTheNextClickBackAndIsFoundAtTheNextArm() {
        rig.start(Rig.OWNER, "profiles", "add_gate", SHOP);

        rig.input("click", "{'x':700,'y':20}");
        rig.pass(1000);

        assertThat(rig.strokes()).isEmpty();
        assertThat(rig.prompt().question().text()).contains("Shop \"A\"");
        assertThat(new ProfileFolder(folder).recognising("Game").orElseThrow().gates())
                .isEqualTo(rig.view().game().profile().gates());
    }

    @Test
    void addingAndRemovingLeavesWhatWasTypedAndDoesNotEndAPause() throws IOException {
        String typed =
                "# Mine\nwindow_title = 'Game' # exact\n\n[[gates]]\nname = 'Drop'\nkeys = ['KeyG']\n\n[move]\nforward = 'ArrowUp'\n";
        Path file = Files.writeString(folder.resolve("game.toml"), typed);
        rig.session("pause");

        rig.start(Rig.OWNER, "profiles", "add_gate", SHOP);
        assertThat(rig.view().game().profile().gates()).extracting(Gate::name).containsExactly("Drop", "Shop \"A\"");
        rig.start(Rig.OWNER, "profiles", "remove_gate", "{'name':'Shop \\'A\\''}");

        assertThat(file).content().isEqualToIgnoringNewLines(typed);
        assertThat(rig.view().game().profile().gates()).extracting(Gate::name).containsExactly("Drop");
        assertThat(rig.view().state()).isEqualTo(State.PAUSED);
    }

    @Test
    void aGateIsNotStoredWithAnotherGameOfTheSameWindowClass() throws IOException {
        Path others = Files.writeString(folder.resolve("game.toml"), "window_title = 'Chess'");

        assertThat(rig.refusalOf(Rig.OWNER, "profiles", "add_gate", SHOP)).hasMessageContaining("does not recognise");
        assertThat(others).hasContent("window_title = 'Chess'");
    }

    @Test
    void aSecondGateOfOneNameARegionPastTheEdgeAndAnAgentAreRefused() {
        rig.start(Rig.OWNER, "profiles", "add_gate", SHOP);

        assertThat(rig.refusalOf(Rig.OWNER, "profiles", "add_gate", SHOP)).hasMessageContaining("already");
        assertThat(rig.refusalOf(
                        Rig.OWNER, "profiles", "add_gate", "{'name':'B','x':0.9,'y':0,'width':0.5,'height':0.1}"))
                .hasMessageContaining("inside the window");
        assertThat(rig.refusalOf(Rig.ANN, "profiles", "remove_gate", "{'name':'B'}")
                        .code())
                .isEqualTo(Code.UNKNOWN_ACTION);
        assertThat(rig.view().game().profile().gates()).hasSize(1);
    }
}
