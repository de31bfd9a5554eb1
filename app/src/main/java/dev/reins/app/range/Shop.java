package dev.reins.app.range;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The shop menu's state and layout. It sells finishes for the marker, for credits that are worth nothing. */
final class Shop {
    /** The menu is laid out on a page of this size, which is scaled to fit the window. */
    static final int PAGE_WIDTH = 1280;

    static final int PAGE_HEIGHT = 720;

    record Item(String name, int price, int colour) {}

    record Control(String label, Rect area) {}

    static final List<Item> ITEMS = List.of(
            new Item("Copper", 120, 0xD9803C), new Item("Ocean", 150, 0x2F9BD6), new Item("Ivory", 200, 0xEDE6D2));
    static final Control BUY = new Control("Buy", new Rect(540, 486, 200, 60));
    static final Control CLOSE = new Control("Close", new Rect(764, 486, 200, 60));
    static final List<Control> CONTROLS = Stream.concat(
                    IntStream.range(0, ITEMS.size())
                            .mapToObj(i -> new Control(ITEMS.get(i).name, new Rect(316, 242 + i * 78, 196, 60))),
                    Stream.of(BUY, CLOSE))
            .toList();

    private static final int PLAIN_FINISH = 0x6F7C8E;

    private final List<Item> bought = new ArrayList<>();
    private Item selected = ITEMS.getFirst();
    private int credits = 500;
    private int clicks;
    private boolean open;
    private @Nullable Control hovered;

    boolean isOpen() {
        return open;
    }

    void toggle() {
        open = !open;
    }

    Item selected() {
        return selected;
    }

    int credits() {
        return credits;
    }

    /** How many clicks have landed on a button. */
    int clicks() {
        return clicks;
    }

    List<Item> bought() {
        return List.copyOf(bought);
    }

    int finish() {
        return bought.isEmpty() ? PLAIN_FINISH : bought.getLast().colour;
    }

    boolean isHovered(Control control) {
        return control.equals(hovered);
    }

    /** Returns whether the menu now looks different. */
    boolean pointAt(Point onPage) {
        Control before = hovered;
        hovered = CONTROLS.stream()
                .filter(control -> control.area.contains(onPage))
                .findFirst()
                .orElse(null);
        return open && !Objects.equals(before, hovered);
    }

    void click() {
        if (hovered == null) {
            return;
        }
        clicks++;
        if (hovered.equals(CLOSE)) {
            open = false;
        } else if (!hovered.equals(BUY)) {
            selected = ITEMS.get(CONTROLS.indexOf(hovered));
        } else {
            buy(selected);
        }
    }

    void buy(Item item) {
        if (!bought.contains(item)) {
            credits -= item.price;
            bought.add(item);
        }
    }
}
