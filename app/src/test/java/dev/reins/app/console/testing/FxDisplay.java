package dev.reins.app.console.testing;

import dev.reins.app.console.Console;
import dev.reins.platform.Platform;
import dev.reins.platform.testing.TestDisplay;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** The display of this process's JavaFX. JavaFX connects once and dies with its display, so it lasts as long as the tests. */
public final class FxDisplay {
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

    private static TestDisplay start() {
        System.setProperty("prism.order", "sw");
        System.setProperty("testfx.robot", "glass");
        TestDisplay display =
                TestDisplay.start(2560, 1440).outlastingThisProcess().withWindowManager();
        Platform.current().showWindowsOn(display.address());
        Console.startToolkit();
        return display;
    }
}
