package dev.reins.app.demo;

import dev.reins.app.command.Failure;
import dev.reins.app.range.scene.Signs;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.action.Interruption;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.sight.Frame;
import dev.reins.engine.sight.ImageCodec;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Plays the range as a model would, by pictures and actions on the agents' socket. It is a script, and no model. */
final class ScriptedAgent {
    static final String NAME = "demo-script";

    private static final String CALIBRATE = "learn the camera";
    private static final String SHOOT = "hit every target";
    private static final String SHOP = "try the shop";
    private static final String FINISH = "walk to the finish";
    private static final int MOST_LOOKS = 40;
    private static final int SEARCH_DEGREES = 60;
    private static final int WALK_MILLIS = 2800;
    private static final int STEP_MILLIS = 700;
    private static final int MORE_STEPS = 5;

    private final WireClient reins;
    private final ImageCodec codec;
    private final Consumer<String> say;
    private final boolean personCanResume;
    private String subgoal = CALIBRATE;
    private double pitch;

    ScriptedAgent(WireClient reins, ImageCodec codec, Consumer<String> say, boolean personCanResume) {
        this.reins = reins;
        this.codec = codec;
        this.say = say;
        this.personCanResume = personCanResume;
    }

    void play() {
        say.accept(
                "I am a script, not a model. I see only what observe returns, and act only through the agents' socket.");
        pursue(CALIBRATE, this::calibrate);
        pursue(SHOOT, this::shootTargets);
        pursue(SHOP, this::tryToBuy);
        pursue(FINISH, this::walkToFinish);
        input("done", Map.of("outcome", "Every target is hit, and I am at the finish."));
    }

    /** A pause or a panic ends whatever was running, so the subgoal starts over once the session is armed again. */
    private void pursue(String next, Runnable work) {
        subgoal = next;
        while (true) {
            try {
                input(
                        "set_plan",
                        Map.of("goal", "Win the practice course", "subgoals", List.of(CALIBRATE, SHOOT, SHOP, FINISH)));
                work.run();
                return;
            } catch (Interruption stopped) {
                say.accept("Stopped: " + stopped.getMessage());
            } catch (Refusal refusal) {
                if (refusal.code() != Code.NOT_ARMED) {
                    throw refusal;
                }
            }
            if (!personCanResume) {
                throw Failure.refused("The session has stopped, and the scripted supervisor resumes nothing.");
            }
            reins.run("session", "wait_armed", Map.of());
        }
    }

    private void calibrate() {
        say.accept("Calibrating, because I know nothing of this game's mouse.");
        JsonNode found = reins.run("calibration", "run", Map.of("subgoal", subgoal));
        say.accept("A full turn is %s counts, and the view is %s degrees wide (confidence %s)."
                .formatted(found.path("counts_per_turn"), found.path("fov_degrees"), found.path("confidence")));
    }

    private void shootTargets() {
        for (int looks = 0; looks < MOST_LOOKS; looks++) {
            Frame view = view();
            Optional<Rect> target = Blobs.largest(view, Signs.TARGET_COLOUR);
            if (target.isPresent()) {
                Point centre = target.get().centre();
                say.accept("A target at (%d, %d). %s Firing.".formatted(centre.x(), centre.y(), lookAt(centre)));
                input("click", Map.of());
                input("wait", Map.of("duration_ms", 400));
            } else if (Blobs.largest(view, Signs.FINISH_COLOUR).isPresent()) {
                say.accept("The finish is open, so no target is left.");
                return;
            } else {
                searchOn();
            }
        }
        throw Failure.refused("The script could not clear the targets.");
    }

    private void tryToBuy() {
        if (observe(false).path("pointer_captured").asBoolean()) {
            input("press_key", Map.of("key", "KeyB"));
        }
        int buy = markLabelled("Buy");
        say.accept("The shop is open. Clicking mark " + buy + ", which reads \"Buy\".");
        try {
            input("click", Map.of("mark", buy));
            say.accept("The supervisor approved the purchase.");
        } catch (Refusal refusal) {
            if (refusal.code() == Code.NOT_ARMED) {
                throw refusal;
            }
            say.accept("The click was never sent (" + refusal.code().wireName() + "): " + refusal.getMessage());
        }
        input("click", Map.of("mark", markLabelled("Close")));
    }

    private void walkToFinish() {
        for (int looks = 0; looks < MOST_LOOKS; looks++) {
            input("wait", Map.of("duration_ms", 200));
            Optional<Rect> finish = Blobs.largest(view(), Signs.FINISH_COLOUR);
            // Its middle is only in view when it is clear of the picture's sides, which the first look brings about.
            if (finish.isPresent()) {
                lookAt(finish.get().centre());
                Blobs.largest(view(), Signs.FINISH_COLOUR).ifPresent(whole -> lookAt(whole.centre()));
                say.accept("Walking to the finish.");
                input("move", Map.of("direction", "forward", "duration_ms", WALK_MILLIS));
                for (int more = 0; more < MORE_STEPS && findMark("Course won").isEmpty(); more++) {
                    input("move", Map.of("direction", "forward", "duration_ms", STEP_MILLIS));
                }
                return;
            }
            searchOn();
        }
        throw Failure.refused("The script could not find the finish.");
    }

    private int markLabelled(String label) {
        for (int looks = 0; looks < MOST_LOOKS; looks++) {
            Optional<Integer> mark = findMark(label);
            if (mark.isPresent()) {
                return mark.get();
            }
        }
        throw Failure.refused("The script found no button that reads \"" + label + "\". Run `reins doctor`.");
    }

    private Optional<Integer> findMark(String label) {
        input("wait", Map.of("duration_ms", 200));
        return observe(true)
                .path("marks")
                .valueStream()
                .filter(mark -> mark.path("label").asString("").equalsIgnoreCase(label))
                .map(mark -> mark.path("mark").asInt())
                .findFirst();
    }

    private void searchOn() {
        noteTurn(input("turn", Map.of("yaw", SEARCH_DEGREES, "pitch", -pitch)));
    }

    private String lookAt(Point point) {
        return noteTurn(input("look_at", Map.of("x", point.x(), "y", point.y())));
    }

    private String noteTurn(JsonNode receipt) {
        JsonNode turned = receipt.has("measured") ? receipt.path("measured") : receipt.path("asked");
        pitch += turned.path("pitch").asDouble();
        return "Turned by yaw %s and pitch %s.".formatted(turned.path("yaw"), turned.path("pitch"));
    }

    private Frame view() {
        return codec.fromJpeg(observe(false).path("image_base64").binaryValue(), 0);
    }

    private JsonNode observe(boolean marks) {
        return reins.run("screen", "observe", Map.of("marks", marks));
    }

    private JsonNode input(String id, Map<String, ?> args) {
        return reins.run("input", id, Json.MAPPER.<ObjectNode>valueToTree(args).put("subgoal", subgoal));
    }
}
