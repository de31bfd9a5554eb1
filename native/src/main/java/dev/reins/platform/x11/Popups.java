package dev.reins.platform.x11;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * A game's own menus and dialogs: the other windows that its connection to the server made. They count as part of the
 * game on a private seat alone. On a desktop the same program may have windows that are no part of the game.
 */
public final class Popups {
    private static final String PRIVATE_SEAT = "_REINS_PRIVATE_SEAT";

    /** The part of a popup that lies over the game, in the pixels of each. */
    public record Overlap(int popup, Rect inPopup, Rect inGame) {}

    private final XConnection x;
    private final WindowTree tree;
    private final boolean onAPrivateSeat;

    public Popups(XConnection x) {
        this.x = x;
        tree = new WindowTree(x);
        onAPrivateSeat = x.property(x.root(), PRIVATE_SEAT).length > 0;
    }

    /** Marks the display itself, so that every later connection agrees, the guardian's too. */
    static void declarePrivateSeat(XConnection x) {
        Xcb.changeProperty(x.handle(), 0, x.root(), x.atom(PRIVATE_SEAT), x.atom("CARDINAL"), 8, 1, new byte[] {1});
        x.sync();
    }

    boolean belongsTo(int window, int game) {
        return onAPrivateSeat && x.haveOneMaker(window, game);
    }

    /** Those that are shown above the game, from the bottom of the stack to the top. */
    int[] above(int game) {
        if (!onAPrivateSeat) {
            return new int[0];
        }
        return Arrays.stream(tree.childrenOf(x.root()))
                .dropWhile(window -> window != game)
                .skip(1)
                .filter(window -> belongsTo(window, game) && isShown(window))
                .toArray();
    }

    /** Whether a click on this pixel of the screen would reach the game or one of its popups. */
    boolean gameIsOnTopAt(int game, Point screen) {
        return tree.isOnTopAt(game, screen)
                || Arrays.stream(above(game)).anyMatch(popup -> tree.isOnTopAt(popup, screen));
    }

    /** What a person would see of them over the game, from the bottom of the stack to the top. */
    public List<Overlap> overlaps(int game) {
        return Arrays.stream(above(game))
                .mapToObj(popup -> overlap(popup, game))
                .flatMap(Optional::stream)
                .toList();
    }

    private Optional<Overlap> overlap(int popup, int game) {
        Rect screen = tree.areaOf(x.root()).orElseThrow();
        return tree.areaOf(game)
                .flatMap(under -> tree.areaOf(popup).map(over -> {
                    Rect shared = over.intersection(under).intersection(screen);
                    return new Overlap(popup, shared.moved(-over.x(), -over.y()), shared.moved(-under.x(), -under.y()));
                }))
                .filter(overlap -> overlap.inGame().area() > 0);
    }

    private boolean isShown(int window) {
        ByteBuffer attributes = x.reply(Xcb.getWindowAttributes(x.handle(), window));
        return attributes != null && attributes.get(26) == X11.VIEWABLE;
    }
}
