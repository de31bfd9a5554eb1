package dev.reins.app.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reins.app.testing.Desk;
import dev.reins.app.testing.Finished;
import dev.reins.app.testing.RunningCore;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.Key;
import dev.reins.engine.testing.Eventually;
import dev.reins.engine.trace.Trace;
import dev.reins.platform.testing.Seen;
import dev.reins.platform.testing.TestDisplay;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** A real engine on a real display, and what it leaves on the disk. */
class RecordedSessionTest {
    @TempDir
    Path home;

    @Test
    void aSessionIsRecordedWithoutThePersonsKeysAndCanBeUsedWithNoEngine() throws Exception {
        RunningCore core;
        try (Desk desk = new Desk(TestDisplay.start(), home)) {
            core = desk.core;
            Eventually.holds("a keyframe is taken", () -> hasFrame(desk.core));
            desk.agent.run("screen", "observe", Map.of());
            desk.run("hold_key", "key", "KeyW", "duration_ms", 50, "subgoal", "cross");
            desk.refusalOf("press_key", "key", "Meta");
            desk.witness.person().tap(Key.KEY_P);
            core.awaitSession("paused: human_input");
            Recordings fromOutside = new Recordings(core.instance().dataDirectory());
            Summary live = fromOutside.list().getFirst();
            assertThat(live.status()).isEqualTo(Summary.Status.RECORDING);
            assertThatThrownBy(() -> fromOutside.delete(live.id())).hasMessageContaining("still being recorded");
            core.owner().run("session", "disarm", Map.of());
            core.arm(desk.otherWindow);
        }

        JsonNode listed =
                Finished.run(core.reins("recordings", "list", "--json"), "").json();
        assertThat(listed.findValuesAsString("game")).containsExactly("Other", "Game");
        assertThat(listed.findValuesAsString("status")).containsOnly("complete");
        String id = listed.get(1).get("id").asString();
        Path folder = core.instance().dataDirectory().resolve("recordings").resolve(id);
        assertThat(Files.getPosixFilePermissions(folder)).isEqualTo(PosixFilePermissions.fromString("rwx------"));
        assertThat(Files.getPosixFilePermissions(folder.resolve("recording.db")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));

        Path out = home.resolve("session.jsonl");
        assertThat(Finished.run(
                                core.reins("recordings", "export", id, "--format", "jsonl", "--out", out.toString()),
                                "")
                        .status())
                .isZero();
        assertThat(Files.readString(out).replace('"', '\''))
                .containsSubsequence(
                        "'state':'armed'",
                        "'observation':1",
                        "'subgoal':'cross'",
                        "'kind':'press'",
                        "'kind':'release'",
                        "denied_key",
                        "human_input",
                        "'state':'idle'")
                .doesNotContain("'KeyP'");
        try (Recording recording = new Recordings(core.instance().dataDirectory()).open(id)) {
            List<TraceEntry> trace = new ArrayList<>();
            recording.trace(0, recording.endNanos(), TraceEntry.handedTo(trace::add));
            assertThat(trace).extracting(TraceEntry::kind).contains(Trace.Kind.TICK);
        }

        assertThat(Finished.run(core.reins("recordings", "delete", id), "").status())
                .isZero();
        assertThat(folder).doesNotExist();
    }

    @Test
    void aDiskThatTakesNoMoreStopsTheRecordingAndNothingElse() throws Exception {
        try (Desk desk = new Desk(TestDisplay.start(), home)) {
            desk.run("press_key", "key", "KeyA");
            String id = list(desk.core).at("/recordings/0/id").asString();
            // Past this size the system refuses the engine's writes. Its log is shorter, and the recording is not.
            ProcessBuilder limit = new ProcessBuilder("prlimit", "--fsize=4096", "--pid=" + desk.core.pid());
            assertThat(Finished.run(limit, "").status()).isZero();

            desk.run("press_key", "key", "KeyB");
            assertThat(list(desk.core).get("problem").asString()).startsWith("Recording has stopped");
            Eventually.passes(() -> assertThat(desk.core.log()).contains("Recording has stopped"));
            desk.run("press_key", "key", "KeyC");
            desk.witness.await(Seen.Kind.RAW_KEY_DOWN, Key.KEY_C);
            assertThat(desk.core.session()).isEqualTo("armed");

            try (Recording recording = new Recordings(desk.core.instance().dataDirectory()).open(id)) {
                assertThat(pressesIn(recording)).containsExactly(Key.KEY_A);
            }
        }
    }

    private static JsonNode list(RunningCore core) {
        return core.owner().run("recordings", "list", Map.of());
    }

    private static boolean hasFrame(RunningCore core) {
        String id = list(core).at("/recordings/0/id").asString();
        try (Recording recording = new Recordings(core.instance().dataDirectory()).open(id)) {
            return recording.frameAt(recording.endNanos()).isPresent();
        }
    }

    private static List<Input> pressesIn(Recording recording) {
        List<TraceEntry> trace = new ArrayList<>();
        recording.trace(0, recording.endNanos(), TraceEntry.handedTo(trace::add));
        return trace.stream()
                .filter(entry -> entry.kind() == Trace.Kind.PRESS)
                .map(TraceEntry::input)
                .toList();
    }
}
