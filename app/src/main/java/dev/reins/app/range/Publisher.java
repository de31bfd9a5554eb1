package dev.reins.app.range;

import dev.reins.app.wire.client.Unreachable;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.action.Interruption;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Refusal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;

/** Publishes the range's score, restart and shop to an engine, over the agent socket as any game would. */
final class Publisher {
    private static final System.Logger LOG = System.getLogger("dev.reins.range");
    private static final String PROVIDER = "app-actions";
    private static final JsonNode RESOURCES = Json.MAPPER.readTree("""
            [{"id": "score", "title": "the score", "description": "The score, the hits and shots, and whether the course is won.", "readable": true},
             {"id": "course", "title": "The course", "actions": [
               {"id": "restart", "title": "Restart the course", "description": "Stands the targets up, and goes back to the start.", "risk": "write"}]},
             {"id": "shop", "title": "The shop", "actions": [
               {"id": "browse", "title": "Browse the shop", "description": "The items, their prices, and your credits.", "risk": "read"},
               {"id": "buy", "title": "Buy an item", "description": "Spends credits on a finish for the marker.", "risk": "destructive",
                "params": [{"name": "item", "description": "Which finish.", "choices": %s}]}]}]
            """.formatted(Json.MAPPER.writeValueAsString(
            Shop.ITEMS.stream().map(Shop.Item::name).toList())));

    private final Path socket;
    private final Game game;
    private final Queue<Runnable> forTheLoop = new ConcurrentLinkedQueue<>();
    /** Only the latest matter. */
    private final BlockingQueue<List<Mark>> newMarks = new ArrayBlockingQueue<>(1);

    private List<Mark> marks = List.of();

    private record Mark(String label, int x, int y, int width, int height) {}

    private record Score(int score, int hits, int targets, int shots, boolean won) {}

    private record Offer(String item, int price, boolean owned) {}

    private record Shelf(int credits, List<Offer> items) {}

    Publisher(Path socket, Game game) {
        this.socket = socket;
        this.game = game;
    }

    void start() {
        startThread(this::serve);
    }

    /** For the game's loop. Returns whether a call was answered, which may have changed the game. */
    boolean catchUp(Page page) {
        boolean answered = !forTheLoop.isEmpty();
        for (Runnable call = forTheLoop.poll(); call != null; call = forTheLoop.poll()) {
            call.run();
        }
        List<Mark> showing = game.shop.isOpen()
                ? Shop.CONTROLS.stream().map(control -> markOf(control, page)).toList()
                : List.of();
        if (!showing.equals(marks)) {
            marks = showing;
            newMarks.clear();
            newMarks.add(showing);
        }
        return answered;
    }

    private void serve(WireClient engine) {
        engine.run(PROVIDER, "publish", Map.of("resources", RESOURCES));
        startThread(this::sendMarks);
        while (true) {
            for (JsonNode call : engine.run(PROVIDER, "next", Map.of()).path("calls")) {
                Object value = CompletableFuture.supplyAsync(() -> answer(call), forTheLoop::add)
                        .join();
                engine.run(PROVIDER, "reply", Map.of("call", call.path("call"), "value", value));
            }
        }
    }

    private void sendMarks(WireClient engine) {
        try {
            while (true) {
                engine.run(PROVIDER, "update", Map.of("marks", newMarks.take()));
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private Object answer(JsonNode call) {
        switch (call.path("action").asString()) {
            case "restart" -> game.restart();
            case "buy" ->
                Shop.ITEMS.stream()
                        .filter(item -> item.name().equals(call.at("/args/item").asString()))
                        .forEach(game.shop::buy);
            default -> {}
        }
        if (call.path("resource").asString().equals("shop")) {
            return new Shelf(
                    game.shop.credits(),
                    Shop.ITEMS.stream()
                            .map(item -> new Offer(
                                    item.name(),
                                    item.price(),
                                    game.shop.bought().contains(item)))
                            .toList());
        }
        return new Score(
                game.course.score(), game.course.hits(), game.course.targets(), game.course.shots(), game.course.won());
    }

    private static Mark markOf(Shop.Control control, Page page) {
        Rect box = page.inWindow(control.area());
        return new Mark(control.label(), box.x(), box.y(), box.width(), box.height());
    }

    /** The game goes on whatever becomes of its publication. */
    private void startThread(Consumer<WireClient> work) {
        Thread.ofPlatform().daemon().name("range-publisher").start(() -> {
            try (WireClient engine = WireClient.connect(socket, "range")) {
                work.accept(engine);
            } catch (Refusal | Unreachable | Interruption ended) {
                LOG.log(System.Logger.Level.WARNING, "The range publishes nothing: {0}", ended.getMessage());
            }
        });
    }
}
