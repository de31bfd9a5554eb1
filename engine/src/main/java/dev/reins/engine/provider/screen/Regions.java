package dev.reins.engine.provider.screen;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.ActionBuilder;
import dev.reins.engine.action.Arguments;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.Params;
import dev.reins.engine.action.Risk;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.provider.screen.RegionStore.Drawn;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.session.Game;
import dev.reins.engine.sight.Labelled;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The supervisor's regions, and the owner's actions on them. Each is a mark in every agent's observations. */
final class Regions implements MarkSource {
    private static final int MAX_REGIONS = 100;
    private static final double SMALLEST_SHARE = 0.0001;
    private static final double ROUNDING = 1e-6;
    private static final Param<Double> X = share("x", "The left edge", "width", 0);
    private static final Param<Double> Y = share("y", "The top edge", "height", 0);
    private static final Param<Double> WIDTH = share("width", "The width", "width", SMALLEST_SHARE);
    private static final Param<Double> HEIGHT = share("height", "The height", "height", SMALLEST_SHARE);
    private static final Param<Integer> NUMBER = Params.integer("region", "The region's number.", 1, Integer.MAX_VALUE);

    record Listed(List<Drawn> regions) {}

    private record OnGame(Game game, List<Drawn> regions) {}

    private final RegionStore store;
    private final Viewpoint viewpoint;
    private volatile @Nullable OnGame loaded;

    Regions(RegionStore store, Viewpoint viewpoint) {
        this.store = store;
        this.viewpoint = viewpoint;
    }

    @Override
    public Mark.Source kind() {
        return Mark.Source.SUPERVISOR;
    }

    @Override
    public List<Labelled> marksIn(Game game, Rect window) {
        return of(game).stream()
                .map(drawn -> new Labelled(drawn.label(), drawn.shares().in(window.width(), window.height())))
                .toList();
    }

    /** It reads the store only for a game other than the last one asked about. */
    List<Drawn> of(Game game) {
        OnGame last = loaded;
        return last != null && last.game().equals(game) ? last.regions() : load(game);
    }

    List<Action> actions() {
        return List.of(
                declare("add_region", "Add a region")
                        .help("Names a part of the window. Agents see it as a mark, and its label counts at gates.")
                        .params(SetMarksAction.LABEL, X, Y, WIDTH, HEIGHT)
                        .returns("The region, with its number.")
                        .answers((arguments, _) -> add(arguments)),
                declare("list_regions", "List the regions")
                        .help("The regions that have been drawn on this game.")
                        .risk(Risk.READ)
                        .returns("regions, each with region (its number), label, x, y, width and height.")
                        .answers((_, _) -> new Listed(of(viewpoint.game()))),
                declare("remove_region", "Remove a region")
                        .help("Takes a region away, and with it any gate that its label matched.")
                        .params(NUMBER)
                        .returns("The regions that are left.")
                        .answers((arguments, _) -> remove(arguments.get(NUMBER))));
    }

    private ActionBuilder declare(String id, String title) {
        return Action.declare(Screen.PROVIDER, id, title).resource("regions").unavailableWhen(viewpoint::obstacleFor);
    }

    private synchronized List<Drawn> load(Game game) {
        List<Drawn> regions = store.load(game);
        loaded = new OnGame(game, regions);
        return regions;
    }

    private synchronized Drawn add(Arguments arguments) {
        Game game = viewpoint.game();
        List<Drawn> before = of(game);
        int number = before.stream().mapToInt(Drawn::region).max().orElse(0) + 1;
        Drawn drawn = new Drawn(
                number,
                arguments.get(SetMarksAction.LABEL),
                arguments.get(X),
                arguments.get(Y),
                arguments.get(WIDTH),
                arguments.get(HEIGHT));
        if (drawn.x() + drawn.width() > 1 + ROUNDING || drawn.y() + drawn.height() > 1 + ROUNDING) {
            throw new Refusal(
                    Code.OUT_OF_BOUNDS, "The region goes past the window: x + width and y + height may be 1 at most.");
        }
        if (before.size() >= MAX_REGIONS) {
            throw new Refusal(Code.INVALID_ARGUMENTS, "A game may have " + MAX_REGIONS + " regions. Remove one first.");
        }
        replace(game, Stream.concat(before.stream(), Stream.of(drawn)).toList());
        return drawn;
    }

    private synchronized Listed remove(int number) {
        Game game = viewpoint.game();
        List<Drawn> left =
                of(game).stream().filter(drawn -> drawn.region() != number).toList();
        if (left.size() == of(game).size()) {
            throw new Refusal(Code.INVALID_ARGUMENTS, "There is no region " + number + ". See list_regions.");
        }
        replace(game, left);
        return new Listed(left);
    }

    private void replace(Game game, List<Drawn> regions) {
        store.save(game, regions);
        loaded = new OnGame(game, regions);
    }

    private static Param<Double> share(String name, String what, String side, double least) {
        return Params.number(name, what + ", as a share of the window's " + side + ".", least, 1)
                .example(0.25);
    }
}
