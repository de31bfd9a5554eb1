package dev.reins.engine.provider.calibration;

import dev.reins.engine.calibration.Calibration;
import dev.reins.engine.calibration.Calibrations;
import dev.reins.engine.core.Engine;
import dev.reins.engine.journal.Happening;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.session.Game;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the armed game's camera: the one calibrated in this session, or else the one stored with its profile. */
final class Cameras {
    private final Engine engine;
    private final Calibrations store;
    private final Odometer odometer;
    private volatile @Nullable Known known;

    private record Known(Game game, GameCamera camera) {}

    Cameras(Engine engine, Calibrations store) {
        this.engine = engine;
        this.store = store;
        odometer = new Odometer(engine.trace(), engine.settings().tickHz());
        engine.journal().subscribe(entry -> {
            if (entry.happening() instanceof Happening.Ended) {
                odometer.catchUp();
            } else if (entry.happening() instanceof Happening.SessionChanged) {
                engine.workers().execute(this::loadStored);
            }
        });
    }

    private void loadStored() {
        try {
            Optional.ofNullable(engine.hands().session().game()).ifPresent(this::find);
        } catch (Refusal _) {
            // The first action that needs the file reports it.
        }
    }

    /** Never reads a file, so that a window may ask on every pulse. */
    Optional<GameCamera> loaded(Game game) {
        return Optional.ofNullable(known)
                .filter(last -> game.continues(last.game) && nameOf(last.game).equals(nameOf(game)))
                .map(Known::camera);
    }

    synchronized Optional<GameCamera> find(Game game) {
        return loaded(game).or(() -> store.of(nameOf(game)).map(stored -> adopt(game, stored, true, 0)));
    }

    GameCamera require(Game game) {
        return find(game)
                .orElseThrow(
                        () -> new Refusal(
                                Code.NOT_CALIBRATED,
                                "This game has not been calibrated. Invoke run from the calibration provider, or use look, which takes counts."));
    }

    synchronized GameCamera adopt(Game game, Calibration calibration, boolean saved, double pitch) {
        var camera = new GameCamera(
                calibration, saved, pitch, odometer, engine.time().nanos());
        known = new Known(game, camera);
        return camera;
    }

    void save(Game game, GameCamera camera) {
        store.save(nameOf(game), camera.calibration());
        camera.markSaved();
    }

    private static String nameOf(Game game) {
        return game.profile().name();
    }
}
