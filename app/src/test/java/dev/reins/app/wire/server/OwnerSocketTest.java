package dev.reins.app.wire.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.reins.app.testing.Doom;
import dev.reins.app.testing.RunningCore;
import dev.reins.engine.action.Row;
import dev.reins.engine.catalogue.ListRequest;
import dev.reins.engine.catalogue.Listing;
import dev.reins.engine.testing.Eventually;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Who counts as the owner, asked by real processes. The engine's game is a script that starts some of them. */
class OwnerSocketTest {
    private static final String ASK = """
            import os, socket, sys, time
            while sys.argv[3:] and os.path.exists("/proc/" + sys.argv[3]):
                time.sleep(0.01)
            link = socket.socket(socket.AF_UNIX)
            link.connect(sys.argv[1])
            link.sendall(b'{"op":"hello"}\\n')
            with open(sys.argv[2], "w") as answer:
                answer.write(link.makefile().readline())
            """;
    private static final String PYTHON = "/usr/bin/python3";

    private static Path home;
    private static RunningCore core;

    @BeforeAll
    static void start(@TempDir Path directory) throws IOException {
        home = directory;
        Files.writeString(home.resolve("ask.py"), ASK);
        String game = """
                ask="%s %s/ask.py %s/run/reins/owner.sock %2$s"
                $ask/child
                sh -c "setsid env -i $ask/orphan \\$\\$ &"
                exec "$@"
                """.formatted(PYTHON, home, home);
        List<String> command = new ArrayList<>(List.of("sh", "-c", game, "game"));
        command.addAll(Doom.command(home));
        core = RunningCore.playing(command, home, "");
    }

    @AfterAll
    static void stop() {
        core.close();
    }

    @Test
    void usersOwnProcessIsTheOwner() throws Exception {
        assertThat(ask("plain")).contains("\"owner\":true");
    }

    @ParameterizedTest
    @ValueSource(strings = {"child", "orphan"})
    void whatReinsLaunchedIsNot(String who) {
        Eventually.passes(() -> assertThat(home.resolve(who)).content().contains("not_permitted", "Reins launched"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"--user", "--mount"})
    void processInAnotherNamespaceIsNot(String namespace) throws Exception {
        assumeTrue(new ProcessBuilder("unshare", namespace, "true").start().waitFor() == 0, "this user cannot unshare");

        assertThat(ask("sandboxed" + namespace, "unshare", namespace)).contains("not_permitted", "sandbox");
    }

    @Test
    void anotherUserIsNotEvenIfTheFilesAreOpenedUp() throws Exception {
        assumeTrue(Files.getAttribute(home, "unix:uid").equals(0), "only root can play another user");
        List<Path> way = List.of(
                home,
                home.resolve("run"),
                core.instance().runtimeDirectory(),
                core.instance().ownerSocket());
        for (Path path : way) {
            Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwxrwxrwx"));
        }

        assertThat(ask("stranger", "setpriv", "--reuid=65534")).contains("not_permitted", "another user");
    }

    @Test
    void nameMakesNoAgentTheOwner() {
        Listing listing = core.agent("owner").enumerate(ListRequest.of("session"));

        assertThat(listing.actions()).extracting(Row::id).contains("panic").doesNotContain("arm", "resume");
    }

    private static String ask(String name, String... wrapper) throws Exception {
        List<String> command = new ArrayList<>(List.of(wrapper));
        command.addAll(List.of(
                PYTHON,
                home.resolve("ask.py").toString(),
                core.instance().ownerSocket().toString(),
                home.resolve(name).toString()));
        Process process = new ProcessBuilder(command).inheritIO().start();
        assertThat(process.waitFor(Eventually.PATIENCE)).isTrue();
        return Files.readString(home.resolve(name));
    }
}
