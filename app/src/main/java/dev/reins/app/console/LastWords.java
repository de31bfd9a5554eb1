package dev.reins.app.console;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import javafx.application.Platform;

/**
 * On a signal, JavaFX disposes of its renderer under the frame in hand. That frame then fails, to no one's harm, and
 * JavaFX prints its stack trace with no way to ask it not to. This drops what its threads print from then on.
 */
final class LastWords extends FilterOutputStream {
    private LastWords(PrintStream errors) {
        super(errors);
    }

    static void hush() {
        System.setErr(new PrintStream(new LastWords(System.err), true, System.err.charset()));
    }

    static boolean areBeingSpoken() {
        return (Platform.isFxApplicationThread()
                        || Thread.currentThread().getName().startsWith("QuantumRenderer"))
                && isShuttingDown();
    }

    @Override
    public void write(byte[] bytes, int from, int count) throws IOException {
        if (!areBeingSpoken()) {
            out.write(bytes, from, count);
        }
    }

    private static boolean isShuttingDown() {
        try {
            Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
            return false;
        } catch (IllegalStateException _) {
            return true;
        }
    }
}
