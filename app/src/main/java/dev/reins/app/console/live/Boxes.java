package dev.reins.app.console.live;

import dev.reins.app.console.core.Call;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.store.config.ProfileActions;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.geometry.Region;
import dev.reins.engine.provider.screen.Mark;
import dev.reins.engine.provider.screen.RegionStore;
import dev.reins.engine.provider.screen.Screen;
import dev.reins.engine.session.Game;
import dev.reins.engine.settings.Gate;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The marks, regions and gates of the armed game, and the calls that change them. */
final class Boxes {
    private final ConsoleContext context;
    private final Screen screen;
    private @Nullable Game asked;
    private @Nullable Game loaded;

    /** Something that the supervisor drew, and the call that takes it away. */
    record Drawing(Overlay.Box box, Call removal) {}

    Boxes(ConsoleContext context) {
        this.context = context;
        screen = context.host().screen();
    }

    static Call adding(Overlay.Kind kind, String name, Region region) {
        Call call = kind == Overlay.Kind.GATE
                ? Call.of(ProfileActions.PROVIDER, "add_gate").with("name", name)
                : Call.of(Screen.PROVIDER, "add_region").with("label", name);
        return call.with("x", region.x())
                .with("y", region.y())
                .with("width", region.width())
                .with("height", region.height());
    }

    List<Overlay.Box> all(Game game) {
        return Stream.of(
                        marks(),
                        drawings(game).stream().map(Drawing::box),
                        gates(context.engine().settings().gates()))
                .flatMap(Function.identity())
                .toList();
    }

    List<Drawing> drawings(Game game) {
        return Stream.concat(
                        regions(game).stream()
                                .map(drawn -> new Drawing(
                                        new Overlay.Box(Overlay.Kind.REGION, drawn.label(), drawn.shares()),
                                        Call.of(Screen.PROVIDER, "remove_region")
                                                .with("region", drawn.region()))),
                        gates(game.profile().gates())
                                .map(box -> new Drawing(
                                        box,
                                        Call.of(ProfileActions.PROVIDER, "remove_gate")
                                                .with("name", box.label()))))
                .toList();
    }

    /** The first look at a game's regions reads their file, so a worker takes it. */
    private List<RegionStore.Drawn> regions(Game game) {
        if (!game.equals(asked)) {
            asked = game;
            context.threads().inBackground(screen::regions, _ -> loaded = game, context.notices()::problem);
        }
        return game.equals(loaded) ? screen.regions() : List.of();
    }

    /** The supervisor's regions are marks too, and are drawn once. */
    private Stream<Overlay.Box> marks() {
        return screen
                .currentMarks()
                .filter(seen -> !context.pulse()
                        .latest()
                        .session()
                        .predatesTakeover(seen.snapshot().capturedNanos()))
                .stream()
                .flatMap(seen -> seen.marks().stream()
                        .filter(mark -> mark.source() != Mark.Source.SUPERVISOR)
                        .map(mark -> new Overlay.Box(
                                Overlay.Kind.MARK,
                                (mark.number() + " " + mark.label()).strip(),
                                sharesOf(
                                        mark.box(),
                                        seen.window().width(),
                                        seen.window().height()))));
    }

    private static Region sharesOf(Rect box, double width, double height) {
        return new Region(box.x() / width, box.y() / height, box.width() / width, box.height() / height);
    }

    private static Stream<Overlay.Box> gates(List<Gate> gates) {
        return gates.stream()
                .flatMap(gate -> Stream.ofNullable(gate.region())
                        .map(region -> new Overlay.Box(Overlay.Kind.GATE, gate.name(), region)));
    }
}
