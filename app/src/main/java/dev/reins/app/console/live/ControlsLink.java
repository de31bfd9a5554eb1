package dev.reins.app.console.live;

import dev.reins.app.console.core.ConsoleContext;
import dev.reins.engine.input.Controls;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.Key;
import dev.reins.engine.input.ScrollDirection;
import dev.reins.engine.provider.session.Takeover;
import dev.reins.engine.time.Futures;
import dev.reins.platform.Platform;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Joins the supervisor's keyboard and mouse to a takeover for as long as its job lasts. Handing back and letting go of
 * the devices happen off the JavaFX thread, so both work even if the window freezes.
 */
final class ControlsLink {
    static final Key HAND_BACK = Key.F12;

    private final ConsoleContext context;
    private Takeover.@Nullable Turn joined;

    ControlsLink(ConsoleContext context) {
        this.context = context;
    }

    /** Call it on each pulse on which the game is on show. Returns the takeover under way, if any. */
    Optional<Takeover.Turn> attend() {
        Takeover.Turn turn = context.engine().takeover().turn();
        if (turn != null) {
            turn.relay().attend();
            if (!turn.equals(joined)) {
                context.threads().inBackground(() -> grabFor(turn), failure -> {
                    context.invoker().cancel(turn.job().id());
                    context.notices().problem(failure);
                });
            }
        }
        joined = turn;
        return Optional.ofNullable(turn);
    }

    private void grabFor(Takeover.Turn turn) {
        Platform.Running grab = context.host().grabControls(new Controls() {
            @Override
            public void set(Input input, boolean down) {
                if (input != HAND_BACK) {
                    turn.relay().set(input, down);
                } else if (down) {
                    context.invoker().cancel(turn.job().id());
                }
            }

            @Override
            public void moveBy(int right, int down) {
                turn.relay().moveBy(right, down);
            }

            @Override
            public void scroll(ScrollDirection direction) {
                turn.relay().scroll(direction);
            }
        });
        Futures.whenDone(turn.job().gone(), grab::close);
    }
}
