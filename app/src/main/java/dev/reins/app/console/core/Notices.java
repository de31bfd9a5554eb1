package dev.reins.app.console.core;

import dev.reins.app.command.Failure;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.seat.SeatException;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** Short messages that the window shows for a while, the newest last. */
public final class Notices {
    private static final int MAX_SHOWN = 3;

    private final ObservableList<Notice> shown = FXCollections.observableArrayList();

    /** The list does not keep its view alive, and the view's listeners would be collected with it. */
    private final ObservableList<Notice> view = FXCollections.unmodifiableObservableList(shown);

    public record Notice(String text, Tone tone) {}

    public ObservableList<Notice> shown() {
        return view;
    }

    public void tell(String text) {
        add(new Notice(text, Tone.ACCENT));
    }

    public void problem(String text) {
        add(new Notice(text, Tone.DANGER));
    }

    public void problem(Throwable failure) {
        problem(explain(failure));
    }

    /** What to tell a person. A failure that nobody expected is logged too. */
    public static String explain(Throwable failure) {
        return failure instanceof Failure || failure instanceof SeatException
                ? String.valueOf(failure.getMessage())
                : Refusal.from(failure).getMessage();
    }

    public void dismiss(Notice notice) {
        shown.remove(notice);
    }

    private void add(Notice notice) {
        shown.remove(notice);
        if (shown.size() == MAX_SHOWN) {
            shown.removeFirst();
        }
        shown.add(notice);
    }
}
