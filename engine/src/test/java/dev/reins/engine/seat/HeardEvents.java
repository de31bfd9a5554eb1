package dev.reins.engine.seat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.input.Input;
import dev.reins.engine.testing.Eventually;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** What a seat's listener reported, in words. */
public final class HeardEvents implements SeatEvents {
    private final List<String> heard = new CopyOnWriteArrayList<>();

    public List<String> all() {
        return List.copyOf(heard);
    }

    /** Waits for this report, then returns and forgets everything up to and including it. */
    public List<String> through(String report) {
        Eventually.passes(() -> assertThat(all()).contains(report));
        List<String> taken = all().subList(0, heard.indexOf(report) + 1);
        taken.forEach(_ -> heard.removeFirst());
        return taken;
    }

    @Override
    public void personPressed(Input input) {
        heard.add("pressed " + input.code());
    }

    @Override
    public void personReleased(Input input) {
        heard.add("released " + input.code());
    }

    @Override
    public void personActed() {
        heard.add("acted");
    }

    @Override
    public void focusLost() {
        heard.add("focus lost");
    }

    @Override
    public void focusGained() {
        heard.add("focus gained");
    }

    @Override
    public void seatLost(String why) {
        heard.add("seat lost");
    }
}
