package dev.reins.app.console.core;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.net.URL;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.application.Application;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Group;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Font;

/** Dark or light. Colours are named by role in assets/styles, and nowhere in code. */
public final class Theme {
    public static final String FONT = "Inter";

    private static final List<String> FONT_FILES =
            List.of("Inter-Regular.otf", "Inter-Bold.otf", "JetBrainsMono-Regular.ttf");

    private final BooleanProperty dark = new SimpleBooleanProperty();
    private final Map<String, Color> colours = new HashMap<>();
    private final Rectangle probe = new Rectangle();
    private final Scene probeScene = new Scene(new Group(probe));
    private final List<Scene> scenes = new ArrayList<>(List.of(probeScene));

    public Theme(boolean startDark) {
        dark.set(startDark);
        restyle();
        // Invalidation listeners run before all others and in their order, so no canvas repaints in the old colours.
        dark.subscribe(this::restyle);
    }

    /** Any thread may call it, before the first theme is made. */
    public static void loadFonts() {
        FONT_FILES.forEach(file -> Font.loadFont(asset("fonts/" + file), 0));
    }

    /** A canvas redraws when this changes. */
    public BooleanProperty dark() {
        return dark;
    }

    /** For drawing on a canvas: what a role such as {@code -color-accent-fg} stands for just now. */
    public Color colour(String role) {
        return colours.computeIfAbsent(role, _ -> {
            probe.setStyle("-fx-fill: " + role);
            probeScene.getRoot().applyCss();
            return (Color) probe.getFill();
        });
    }

    /** Keeps a window's scene in this theme. */
    public void dress(Scene scene) {
        scenes.add(scene);
        scene.getStylesheets().setAll(sheets());
    }

    /** Gives a panel its own stylesheet, assets/styles/NAME.css, and NAME as a style class. */
    public static <T extends Parent> T style(T panel, String name) {
        panel.getStylesheets().add(sheet(name));
        return Ui.styled(panel, name);
    }

    /** The address of a file in assets. */
    public static String asset(String path) {
        URL found = Theme.class.getResource("/dev/reins/assets/" + path);
        return Objects.requireNonNull(found, path).toExternalForm();
    }

    private void restyle() {
        Application.setUserAgentStylesheet(
                (dark.get() ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheetBSS());
        scenes.forEach(scene -> scene.getStylesheets().setAll(sheets()));
        colours.clear();
    }

    private List<String> sheets() {
        return List.of(sheet(dark.get() ? "dark" : "light"), sheet("base"), sheet("controlsfx"));
    }

    private static String sheet(String name) {
        return asset("styles/" + name + ".css");
    }
}
