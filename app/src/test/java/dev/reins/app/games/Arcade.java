package dev.reins.app.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.testing.RunningCore;
import dev.reins.engine.json.Json;
import dev.reins.engine.testing.Eventually;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A running core, with ways to give it games and to ask after them. */
record Arcade(RunningCore core, Path home) implements AutoCloseable {
    static final String SETTINGS = RunningCore.TRUSTING.replace("[permissions]", "[permissions]\nlaunch = \"allow\"");

    static Arcade in(Path home, Map<String, String> environment, String settings, String... arguments) {
        return new Arcade(RunningCore.start(home, environment, settings, List.of(arguments)), home);
    }

    static String profileText(List<String> command, String more) {
        return "command = " + Json.MAPPER.writeValueAsString(command) + "\n" + more;
    }

    void profile(String name, List<String> command, String more) {
        owner("profiles", "save", Map.of("name", name, "text", profileText(command, more)));
    }

    /** The step that makes a {@link StagedGame} wait for {@link #cue}. */
    String await(String cue) {
        return "await:" + home.resolve(cue);
    }

    void cue(String name) throws IOException {
        Files.createFile(home.resolve(name));
    }

    JsonNode launch(String name) {
        return owner("applications", name, Map.of()).get("launch");
    }

    JsonNode owner(String provider, String id, Map<String, ?> args) {
        return core.owner().run(provider, id, args);
    }

    JsonNode running() {
        return owner("launches", "list", Map.of()).get("launches");
    }

    void end(JsonNode launch) {
        owner("launches", "end", Map.of("id", launch.get("id").asString(), "confirm", true));
    }

    void endAll() {
        running().forEach(this::end);
        owner("session", "disarm", Map.of());
    }

    void awaitTarget(String title) {
        Eventually.passes(() -> assertThat(
                        core.owner().state().at("/session/target/title").asString(""))
                .isEqualTo(title));
    }

    JsonNode provenance() {
        return core.owner().state().at("/chrome/native_window_provenance");
    }

    List<String> seatFolders() {
        return Stream.of(core.instance().runtimeDirectory().toFile().list())
                .filter(name -> name.startsWith("seat-"))
                .toList();
    }

    @Override
    public void close() {
        core.close();
    }
}
