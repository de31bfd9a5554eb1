package dev.reins.app.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.testing.Desk;
import dev.reins.app.testing.Finished;
import dev.reins.app.wire.client.Rows;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.input.Key;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Code;
import dev.reins.platform.testing.Seen;
import dev.reins.platform.testing.TestDisplay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocsTest {
    private static final Path DOCS = Path.of("../docs");
    private static final String REGENERATE = "./reins test -Dtest=DocsTest -Dregenerate";

    private static Desk desk;

    @BeforeAll
    static void start(@TempDir Path home) {
        desk = new Desk(TestDisplay.start(), home);
    }

    @AfterAll
    static void stop() {
        desk.close();
    }

    @Test
    void actionsPageIsWhatTheDeclarationsSay() throws IOException {
        String generated = ActionsPage.of(Rows.all(desk.core.owner()), REGENERATE);
        if (System.getProperty("regenerate") != null) {
            Files.writeString(DOCS.resolve("actions.md"), generated);
        }

        assertThat(DOCS.resolve("actions.md"))
                .as("to regenerate it: " + REGENERATE)
                .hasContent(generated);
    }

    @Test
    void protocolPageExplainsEveryCode() {
        assertThat(DOCS.resolve("protocol.md"))
                .content()
                .contains(Stream.of(Code.values())
                        .map(code -> "`" + code.wireName() + "`")
                        .toList());
    }

    @Test
    void protocolPagesRequestsAreAnswered() throws IOException {
        WireClient client = desk.core.agent("reader");

        assertThat(Files.readAllLines(DOCS.resolve("protocol.md")).stream().filter(line -> line.startsWith("{\"op\"")))
                .isNotEmpty()
                .allSatisfy(request ->
                        assertThat(client.call(Json.MAPPER.readTree(request))).isNotEmpty());
        client.close();
        desk.witness.awaitDown();
    }

    @Test
    void pythonAgentFitsInTwentyLinesAndPlays(@TempDir Path folder) throws Exception {
        String page = Files.readString(DOCS.resolve("agents.md"));
        String fence = "```python\n";
        int start = page.indexOf(fence) + fence.length();
        String agent = page.substring(start, page.indexOf("```", start));
        desk.witness.capturePointer(desk.game);
        desk.witness.forget();

        Finished played =
                Finished.run(desk.core.reins().command("python3", "-c", agent).directory(folder.toFile()), "");

        assertThat(agent.lines()).hasSizeLessThanOrEqualTo(20);
        assertThat(played.status()).as(played.err()).isZero();
        assertThat(folder.resolve("frame.jpg")).isNotEmptyFile();
        assertThat(desk.witness.events(Seen.Kind.RAW_KEY_DOWN))
                .extracting(Seen::input)
                .containsExactly(Key.KEY_W);
        assertThat(desk.witness.rawMotion()).isEqualTo(new Point(400, 0));
    }
}
