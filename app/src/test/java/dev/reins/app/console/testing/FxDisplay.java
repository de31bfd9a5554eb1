package dev.reins.app.console.testing;

import dev.reins.app.console.Reins;
import dev.reins.engine.geometry.Point;
import dev.reins.platform.Platform;
import dev.reins.platform.testing.TestDisplay;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javafx.scene.robot.Robot;

/** The display of this process's JavaFX. JavaFX connects once and dies with its display, so it lasts as long as the tests. */
public final class FxDisplay {
    public static final int WIDTH = 2560;
    public static final int HEIGHT = 1440;

    private static final TestDisplay DISPLAY = start();

    private FxDisplay() {}

    public static TestDisplay get() {
        return DISPLAY;
    }

    /** Runs on the JavaFX thread, and waits. */
    public static <T> T read(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, javafx.application.Platform::runLater)
                .orTimeout(30, TimeUnit.SECONDS)
                .join();
    }

    public static void run(Runnable work) {
        read(() -> {
            work.run();
            return true;
        });
    }

    /** What a person sees there, as opaque ARGB. */
    public static int screenPixel(Point point) {
        return read(() -> new Robot()
                .getScreenCapture(null, point.x(), point.y(), 1, 1)
                .getPixelReader()
                .getArgb(0, 0));
    }

    private static TestDisplay start() {
        System.setProperty("prism.order", "sw");
        System.setProperty("testfx.robot", "glass");
        TestDisplay display =
                TestDisplay.start(WIDTH, HEIGHT).outlastingThisProcess().withWindowManager();
        Platform.current().showWindowsOn(display.address());
        Reins.startToolkit().join();
        return display;
    }
}
