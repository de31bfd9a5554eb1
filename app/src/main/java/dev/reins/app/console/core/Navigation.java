package dev.reins.app.console.core;

import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** Where the supervisor is in the console. Any panel can send them elsewhere. */
public final class Navigation {
    public static final String LIVE = "Live";

    private final StringProperty page = new SimpleStringProperty(LIVE);
    private final BooleanProperty choosingGame = new SimpleBooleanProperty();
    private final ObjectProperty<Optional<ListedAction>> action = new SimpleObjectProperty<>(Optional.empty());

    /** The title of the page that is open. */
    public StringProperty page() {
        return page;
    }

    /** Whether the start screen covers the live view. */
    public BooleanProperty choosingGame() {
        return choosingGame;
    }

    /** The action whose form is open. */
    public ObjectProperty<Optional<ListedAction>> action() {
        return action;
    }

    public void chooseGame() {
        page.set(LIVE);
        choosingGame.set(true);
    }

    public void openAction(ListedAction listed) {
        page.set(LIVE);
        action.set(Optional.of(listed));
    }
}
