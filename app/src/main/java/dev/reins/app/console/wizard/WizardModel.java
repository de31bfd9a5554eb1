package dev.reins.app.console.wizard;

import dev.reins.app.console.core.Call;
import dev.reins.app.console.core.Invoker;
import dev.reins.app.console.core.Words;
import dev.reins.engine.action.Update;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.grounding.Target;
import dev.reins.engine.json.Json;
import dev.reins.engine.provider.calibration.AimProvider;
import dev.reins.engine.provider.calibration.Figures;
import dev.reins.engine.provider.input.InputActions;
import java.util.Locale;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import tools.jackson.databind.JsonNode;

/** The wizard's steps, and the actions that lead from one to the next. */
final class WizardModel {
    private final Invoker invoker;
    private final ReadOnlyObjectWrapper<Step> step = new ReadOnlyObjectWrapper<>(new Prepare());
    private long running = Invoker.NO_JOB;
    /** Counts the calls, so that the last word of one that was abandoned changes nothing. */
    private int attempt;

    sealed interface Step {}

    record Prepare() implements Step {}

    record Measuring(String phase, double share) implements Step {}

    record Failed(String why) implements Step {}

    record Measured(Figures figures) implements Step {}

    /** {@code report} says how the latest look went. */
    record Verifying(Figures figures, boolean turning, String report) implements Step {}

    record Saved(Figures figures) implements Step {}

    WizardModel(Invoker invoker) {
        this.invoker = invoker;
    }

    ReadOnlyObjectProperty<Step> step() {
        return step.getReadOnlyProperty();
    }

    void measure() {
        step.set(new Measuring("Starting", 0));
        follow(Call.of(AimProvider.PROVIDER, "run").with("save", false), update -> switch (update) {
            case Update.Accepted _ -> step.get();
            case Update.Progress(String phase, long completed, long total) ->
                new Measuring(wordsFor(phase), (double) completed / (double) Math.max(1, total));
            case Update.Succeeded(Update.Output output) ->
                new Measured(Json.MAPPER.treeToValue(output.value(), Figures.class));
            case Update.Failed(Update.Problem error) -> new Failed(error.message());
            case Update.Cancelled(String message) -> new Failed(message);
        });
    }

    void verify(Figures figures) {
        step.set(new Verifying(figures, false, ""));
    }

    /** The point is a pixel of the game's window, as it is now. */
    void lookAt(Point point) {
        if (step.get() instanceof Verifying(Figures figures, boolean turning, String _) && !turning) {
            step.set(new Verifying(figures, true, "Turning…"));
            follow(
                    Call.of(InputActions.PROVIDER, "look_at")
                            .with("x", point.x())
                            .with("y", point.y())
                            .with("observation", Target.THE_WINDOW),
                    update -> switch (update) {
                        case Update.Accepted _, Update.Progress _ -> step.get();
                        case Update.Succeeded(Update.Output output) ->
                            new Verifying(figures, false, reportOf(output.value()));
                        case Update.Failed(Update.Problem error) -> new Verifying(figures, false, error.message());
                        case Update.Cancelled(String message) -> new Verifying(figures, false, message);
                    });
        }
    }

    void save(Figures figures) {
        follow(Call.of(AimProvider.PROVIDER, "save"), update -> switch (update) {
            case Update.Succeeded _ -> new Saved(figures);
            case Update.Failed(Update.Problem error) -> new Verifying(figures, false, error.message());
            default -> step.get();
        });
    }

    /** Stops whatever is under way, and goes back to the first step. */
    void stop() {
        attempt++;
        if (running != Invoker.NO_JOB) {
            invoker.cancel(running);
            running = Invoker.NO_JOB;
        }
        step.set(new Prepare());
    }

    private void follow(Call call, Function<Update, Step> next) {
        int mine = ++attempt;
        invoker.follow(call, receipt -> {
            if (mine == attempt) {
                running = receipt.update().isFinal() ? Invoker.NO_JOB : receipt.brokerInvocationId();
                step.set(next.apply(receipt.update()));
            } else if (!receipt.update().isFinal()) {
                invoker.cancel(receipt.brokerInvocationId());
            }
        });
    }

    private static String wordsFor(String phase) {
        return switch (phase) {
            case "probing" -> "Checking that the picture follows the mouse";
            case "full_turn" -> "Turning once round";
            case "speeds" -> "Trying other speeds, for mouse acceleration";
            case "pitch" -> "Looking up and down";
            case "returning" -> "Putting the camera back";
            default -> Words.title(phase);
        };
    }

    private static String angle(double degrees, String positive, String negative) {
        return String.format(Locale.ROOT, "%.1f° %s", Math.abs(degrees), degrees < 0 ? negative : positive);
    }

    private static String reportOf(JsonNode receipt) {
        JsonNode measured = receipt.path("measured");
        return measured.has("yaw")
                ? String.format(
                        Locale.ROOT,
                        "It turned %s and %s. What you clicked should now be in the ring.",
                        angle(measured.path("yaw").asDouble(), "right", "left"),
                        angle(measured.path("pitch").asDouble(), "up", "down"))
                : "It turned, but the turn could not be measured. See whether what you clicked is in the ring.";
    }
}
