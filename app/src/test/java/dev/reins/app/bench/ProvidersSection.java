package dev.reins.app.bench;

import static dev.reins.engine.testing.Rig.json;

import dev.reins.app.testing.ModelServer;
import dev.reins.app.testing.RunningCore;
import dev.reins.app.wire.client.Requests;
import dev.reins.app.wire.client.Unreachable;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.catalogue.ListRequest;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** Apps, notes, shortcuts, transforms, members, the lock and linked hosts, through the socket, at a usual size and ten times that. */
final class ProvidersSection implements Section {
    private static final ListRequest PAGE = new ListRequest("", ListRequest.DEFAULT_LIMIT, null, true, false, 0, null);

    @Override
    public String name() {
        return "providers";
    }

    @Override
    public void run(Report report, Path scratch) throws Exception {
        for (int scale : List.of(1, 10)) {
            Path home = scratch.resolve("x" + scale);
            try (ModelServer model = new ModelServer();
                    RunningCore core = RunningCore.start(
                            home.resolve("a"),
                            Map.of(),
                            "[permissions]\napps = 'allow'\n" + model.settings(),
                            List.of());
                    RunningCore supervisor = RunningCore.start(
                            home.resolve("b"),
                            Map.of(),
                            "[[hosts]]\nname = 'far'\nsocket = '"
                                    + core.instance().ownerSocket() + "'",
                            List.of())) {
                WireClient owner = core.owner();
                apps(report, core, 100 * scale);
                supervisor.awaitRow("a0@game");
                report.row(
                        "Linked host with %d actions: a page".formatted(100 * scale),
                        Samples.timing(100, 200, () -> supervisor.owner().call(Requests.enumerate(PAGE))));
                report.row(
                        "Linked host with %d actions: a call".formatted(100 * scale),
                        Samples.timing(100, 200, () -> supervisor.owner().run("far", "session/jobs", Map.of())));
                notes(report, owner, 50 * scale);
                shortcut(report, owner, 10 * scale);
                Map<String, String> input = Map.of("input", "word ".repeat(600 * scale));
                report.row(
                        "Transform of %d characters, the model answering at once".formatted(3000 * scale),
                        Samples.timing(100, 200, () -> owner.run("transform", "summarise", input)));
                members(report, core, 10 * scale);
                report.row(
                        "Lock, with %d actions listed".formatted(100 * scale),
                        Samples.timing(0, 1, () -> owner.run("session-lock", "lock@session-lock", Map.of())));
            }
        }
    }

    private static void apps(Report report, RunningCore core, int count) throws Exception {
        WireClient app = core.agent("game");
        String actions = IntStream.range(0, count)
                .mapToObj("{'id':'a%d','risk':'write','params':[{'name':'n','type':'integer'}]}"::formatted)
                .collect(Collectors.joining(","));
        app.run("app-actions", "publish", json("{'resources':[{'id':'r','actions':[" + actions + "]}]}"));
        AtomicInteger edition = new AtomicInteger();
        report.row(
                "App with %d actions: a new revision".formatted(count),
                Samples.timing(
                        10,
                        30,
                        () -> app.run(
                                "app-actions",
                                "update",
                                json("{'resources':[{'id':'r','title':'" + edition.incrementAndGet() + "','actions':["
                                        + actions + "]}]}"))));
        Thread.ofPlatform().daemon().start(() -> serve(app));
        report.row(
                "App with %d actions: a call and its answer".formatted(count),
                Samples.timing(500, 500, () -> core.owner().run("app-actions", "a0@game/r", Map.of("n", 1))));
    }

    private static void serve(WireClient app) {
        try {
            while (true) {
                app.run("app-actions", "next", Map.of())
                        .get("calls")
                        .forEach(call -> app.run("app-actions", "reply", Map.of("call", call.get("call"))));
            }
        } catch (Unreachable _) {
            // The engine has been closed.
        }
    }

    private static void notes(Report report, WireClient owner, int pages) throws Exception {
        IntStream.range(0, pages)
                .forEach(i -> owner.run("notes", "create", Map.of("title", "p" + i, "text", "word ".repeat(400))));
        report.row(
                "Notes, %d pages: list".formatted(pages),
                Samples.timing(100, 200, () -> owner.run("notes", "list", Map.of())));
        report.row(
                "Notes, %d pages: read".formatted(pages),
                Samples.timing(100, 200, () -> owner.run("notes", "read", Map.of("item", "p7"))));
        report.row(
                "Notes, %d pages: append".formatted(pages),
                Samples.timing(10, 100, () -> owner.run("notes", "append", Map.of("page", "p7", "text", "line"))));
    }

    private static void shortcut(Report report, WireClient owner, int count) throws Exception {
        String steps = IntStream.range(0, count)
                .mapToObj("{'name':'s%d','provider':'notes','id':'read','args':{'item':'p1'}}"::formatted)
                .collect(Collectors.joining(","));
        owner.run("shortcuts", "draft", json("{'shortcut':{'name':'s','steps':[" + steps + "]}}"));
        owner.run(
                "shortcuts",
                "save",
                Map.of(
                        "name",
                        "s",
                        "confirm",
                        true,
                        "digest",
                        owner.run("shortcuts", "review", Map.of("name", "s")).get("digest")));
        report.row(
                "Shortcut of %d steps that each read a note".formatted(count),
                Samples.timing(50, 100, () -> owner.run("shortcuts", "run@s", Map.of())));
    }

    private static void members(Report report, RunningCore core, int count) throws Exception {
        List<JsonNode> tokens = IntStream.range(0, count)
                .mapToObj(i -> core.owner()
                        .run("members", "invitation.create", Map.of("name", "m" + i, "role", "player", "confirm", true))
                        .get("token"))
                .toList();
        WireClient agent = core.agent("anyone");
        report.row(
                "Members, %d: hello with a token".formatted(count),
                Samples.timing(
                        200,
                        500,
                        () -> agent.call(Requests.hello("anyone", false).set("token", tokens.getLast()))));
    }
}
