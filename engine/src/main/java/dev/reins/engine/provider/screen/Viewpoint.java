package dev.reins.engine.provider.screen;

import dev.reins.engine.caller.AgentId;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.grounding.Target;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.session.Game;
import dev.reins.engine.session.SessionView;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds the observation that a caller means, and refuses one that no longer holds. */
record Viewpoint(Supplier<SessionView> session, Observations observations) {
    /** Why this caller may not look just now. */
    Optional<Refusal> obstacleFor(Caller caller) {
        SessionView view = session.get();
        if (view.game() == null) {
            return Optional.of(new Refusal(
                    Code.NOT_ARMED,
                    view.describe() + " There is no window to observe. Invoke wait_armed from the session provider."));
        }
        if (view.personHasControls() && !caller.isOwner()) {
            return Optional.of(
                    new Refusal(
                            Code.NOT_ARMED,
                            view.describe()
                                    + " Agents cannot observe while a person has the controls. Invoke wait_armed from the session provider."));
        }
        return Optional.empty();
    }

    void requireMayLook(Caller caller) {
        Optional<Refusal> obstacle = obstacleFor(caller);
        if (obstacle.isPresent()) {
            throw obstacle.get();
        }
    }

    Game game() {
        return session.get().requireGame();
    }

    /** The client area as it is now, at the origin. */
    Rect window() {
        Game game = game();
        Rect area = game.seat()
                .desktop()
                .clientArea(game.windowId())
                .orElseThrow(() -> new Refusal(Code.NO_USABLE_FRAME, "The window is gone."));
        return new Rect(0, 0, area.width(), area.height());
    }

    /** Empty for a caller that names none and has had none, or that names the window itself. */
    Optional<Observation> find(AgentId agent, @Nullable Long id) {
        if (id != null && id == Target.THE_WINDOW) {
            return Optional.empty();
        }
        Optional<Observation> found = observations.find(agent, id);
        found.ifPresent(observation -> {
            if (!observation.game().isSameWindowAs(game())) {
                throw stale(observation, "shows a window that is no longer the target");
            }
            if (!agent.isOwner()
                    && session.get().predatesTakeover(observation.snapshot().capturedNanos())) {
                throw stale(observation, "was made before a person took control");
            }
        });
        return found;
    }

    Transform transformOf(AgentId agent, @Nullable Long id) {
        return find(agent, id).map(Observation::transform).orElseGet(() -> Transform.identity(window()));
    }

    static Refusal stale(Observation observation, String because) {
        return new Refusal(
                Code.STALE_OBSERVATION, "Observation " + observation.id() + " " + because + ". Observe again.");
    }
}
