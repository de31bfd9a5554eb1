package dev.reins.engine.perform;

import dev.reins.engine.input.KeyLayout;
import dev.reins.engine.safety.DeniedKeys;
import dev.reins.engine.safety.Gates;
import dev.reins.engine.session.Game;
import dev.reins.engine.settings.Settings;

/** The denied keys and gates for one game on one layout. */
public record Rules(Game game, KeyLayout layout, DeniedKeys deniedKeys, Gates gates) {
    static Rules of(Settings settings, Game game, KeyLayout layout) {
        return new Rules(
                game,
                layout,
                new DeniedKeys(settings.safety(), game.profile(), layout),
                new Gates(settings.gates(), game.profile(), layout));
    }
}
