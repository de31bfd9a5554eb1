package dev.reins.app.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.console.core.Call;
import dev.reins.app.console.testing.FxDisplay;
import dev.reins.app.console.testing.RunningConsole;
import dev.reins.app.testing.RunningCore;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.json.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnerJourneyTest {
    @TempDir
    Path home;

    @Test
    void theLockHidesAllButPanicAndOutlastsARestartAsDoesTheLayout() {
        try (RunningConsole console = RunningConsole.in(home, "")) {
            console.resize(1300, 700);
            console.click(".theme-switch");
            console.click(".lock-button");
            console.click("Lock");
            console.find(".lock-card");
        }
        try (RunningConsole console = RunningConsole.in(home, "")) {
            console.find(".lock-card");
            console.find(".panic");
            assertThat(FxDisplay.read(() -> Stream.of(".catalogue", ".rail", ".target", ".status-bar")
                            .flatMap(part -> console.lookUp(part).stream())
                            .toList()))
                    .isEmpty();
            assertThat(FxDisplay.read(console.context().theme().dark()::get)).isFalse();
            console.await(
                    "the window has its old size",
                    () -> console.stage().getScene().getWidth() == 1300);

            console.write(".password-field", "wrong");
            console.click("Unlock");
            console.find("That was not accepted.");
            console.write(".password-field", RunningConsole.PASSWORD);
            console.click("Unlock");
            console.find(".catalogue");
            assertThat(console.engine().lock().isLocked()).isFalse();
        }
    }

    @Test
    void aDividerStaysWhereItWasDraggedThroughChangesOfSize() {
        try (RunningConsole console = RunningConsole.in(home, "")) {
            FxDisplay.run(() -> console.context().navigation().choosingGame().set(false));
            SplitPane rows = (SplitPane) console.find(".timeline").getParent().getParent();
            Node divider = FxDisplay.read(() -> rows.getChildrenUnmodifiable().getLast());
            console.settle();
            console.robot().drag(divider).dropBy(0, -100);
            console.settle();
            double dragged = FxDisplay.read(() -> rows.getDividerPositions()[0]);
            assertThat(dragged).isLessThan(0.6);

            console.resize(1120, 640);
            console.resize(2000, 1300);

            console.await("it has its share", () -> Math.abs(rows.getDividerPositions()[0] - dragged) < 0.005);
        }
    }

    @Test
    void aRefusalStillShowsAsANoticeAfterAGarbageCollection() {
        try (RunningConsole console = RunningConsole.in(home, "")) {
            System.gc();
            FxDisplay.run(() -> console.context().invoker().invoke(Call.of("session", "no_such_action")));

            Label notice = (Label) console.find(".toast > .label");
            assertThat(FxDisplay.read(notice::getText)).contains("no_such_action");
        }
    }

    @Test
    void theFormsOwnKeysCanBeCapturedAndInvokeNothing() {
        try (RunningConsole console = RunningConsole.in(home, "")) {
            console.openAction("press keys together", "Press keys together");
            console.click(".capture");
            console.robot().push(KeyCode.CONTROL, KeyCode.ENTER);

            TextInputControl keys = (TextInputControl) console.find("#field-keys");
            console.await("the chord is in its field", () -> keys.getText().endsWith(", Enter"));
        }
    }

    @Test
    void aMemberIsInvitedAndRemoved() {
        try (RunningConsole console = RunningConsole.in(home, "")) {
            console.click("Members");
            console.write(".member-name", "scout");
            console.click("Invite");
            Label token = (Label) console.find(".copy-text");
            try (WireClient member =
                    WireClient.connect(console.host().setup().instance().agentSocket())) {
                member.call(Json.MAPPER.valueToTree(
                        Map.of("op", "hello", "name", "scout", "token", FxDisplay.read(token::getText))));
            }
            console.click("Close");
            console.click("Revoke token");
            console.find("no token");
            console.click(".remove");
            console.click("Remove");
            console.find("No members yet");
        }
    }

    @Test
    void everyControlHasANameAndAnAgentsWordsNeverMoveThePanicButton() {
        try (RunningConsole console = RunningConsole.in(home, RunningCore.TRUSTING)) {
            console.resize(1280, 680);
            Node panic = console.find(".panic");
            Supplier<Bounds> place = () -> panic.localToScene(panic.getLayoutBounds());
            console.settle();
            Bounds before = FxDisplay.read(place);

            console.agent("W".repeat(60))
                    .run(
                            "input",
                            "set_plan",
                            Map.of("goal", "<b>\u202E" + "W".repeat(190), "subgoals", List.of("M".repeat(80))));
            FxDisplay.run(() -> console.context().navigation().choosingGame().set(false));
            console.find(".agent");
            console.openAction("drag", "Drag");
            console.settle();

            assertThat(FxDisplay.read(place)).isEqualTo(before);
            assertThat(FxDisplay.read(((Label) console.find(".goal"))::getText)).startsWith("<b>\uFFFDW");
            assertThat(FxDisplay.read(() ->
                            console.robot().lookup(OwnerJourneyTest::isNameless).queryAll()))
                    .isEmpty();
        }
    }

    private static boolean isNameless(Node node) {
        boolean isControl =
                node instanceof ButtonBase || node instanceof TextInputControl || node instanceof ComboBoxBase;
        return isControl
                && Objects.toString(node.queryAccessibleAttribute(AccessibleAttribute.TEXT), "")
                        .isBlank();
    }
}
