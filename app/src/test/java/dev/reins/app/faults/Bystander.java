package dev.reins.app.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.Key;
import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.testing.Person;
import dev.reins.platform.testing.Seen;
import dev.reins.platform.testing.Seen.Kind;
import dev.reins.platform.testing.Witness;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** Another program on a display, with a window beside the game's that no press of an agent's should reach. */
final class Bystander implements AutoCloseable {
    static final Key PERSONS_KEY = Key.KEY_P;
    static final Rect AREA = new Rect(660, 0, 600, 700);
    private static final int GRACE_MILLIS = 5;

    private final Witness witness;
    private final long window;
    private final Tally tally;
    private int pressedMillis;
    private OptionalInt focusMovedMillis = OptionalInt.empty();

    Bystander(DisplayAddress display, Tally tally) {
        this.tally = tally;
        witness = new Witness(display);
        // A popup, which Reins never takes for a private seat's game.
        window = witness.openPopup(AREA);
    }

    Person person(boolean isRemote) {
        return isRemote ? witness.remotePerson() : witness.person();
    }

    Set<Input> down() {
        return witness.down();
    }

    void takeFocus() {
        witness.stamp();
        witness.focus(window);
    }

    /** As a screen locker does. */
    void grabKeyboard() {
        witness.stamp();
        witness.grabKeyboard(window);
    }

    void ungrab() {
        witness.ungrab();
    }

    /** A dying window's focus falls to the root, and from there to whatever is under the pointer. */
    void timeTheFocusLeaving(long game) {
        long deadline = System.nanoTime() + Eventually.PATIENCE.toNanos();
        do {
            witness.stamp();
        } while (witness.focused() == game && System.nanoTime() < deadline);
    }

    /** Judges all that has come since the last call, by the server's own clock. Auto-repeats count as presses. */
    void assertNoStrayPress() {
        List<String> strays = new ArrayList<>();
        for (Seen event : witness.takeEvents()) {
            switch (event.kind()) {
                case STAMP -> focusMovedMillis = OptionalInt.of(event.serverMillis());
                case RAW_KEY_DOWN, RAW_BUTTON_DOWN -> count(event);
                case KEY_DOWN, BUTTON_DOWN -> judge(event).ifPresent(strays::add);
                default -> {}
            }
        }
        assertThat(strays).as("presses that reached another window").isEmpty();
    }

    private void count(Seen raw) {
        pressedMillis = raw.serverMillis();
        if (!isAPersons(raw)) {
            tally.countPress();
        }
    }

    private static boolean isAPersons(Seen press) {
        return press.input() == PERSONS_KEY || press.input() == Key.PAUSE;
    }

    private Optional<String> judge(Seen press) {
        if (press.window() != window || isAPersons(press)) {
            return Optional.empty();
        }
        boolean isRepeat = press.serverMillis() != pressedMillis;
        String what = (isRepeat ? "an auto-repeat of " : "") + Objects.toString(press.input(), "the wheel");
        if (press.kind() == Kind.BUTTON_DOWN || focusMovedMillis.isEmpty()) {
            return Optional.of(what + ", which no move of the focus explains");
        }
        int lateMillis = press.serverMillis() - focusMovedMillis.getAsInt();
        tally.countPressElsewhere(lateMillis);
        return lateMillis > GRACE_MILLIS
                ? Optional.of(what + ", " + lateMillis + " ms after the focus moved")
                : Optional.empty();
    }

    @Override
    public void close() {
        witness.close();
    }
}
