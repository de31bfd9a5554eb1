package dev.reins.app.seat;

import dev.reins.engine.seat.DisplayAddress;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** The X servers that can be a private seat, each with the options that are its own. */
final class DisplayServer {
    private DisplayServer() {}

    /** Shows nothing, and renders in software. */
    static ProcessBuilder xvfb(int width, int height) {
        return new ProcessBuilder("Xvfb", "-screen", "0", width + "x" + height + "x24");
    }

    /** A window on an X desktop. It never grabs that desktop's keyboard, which would be a surprise to its owner. */
    static ProcessBuilder xephyr(int width, int height, String title, DisplayAddress desktop) {
        ProcessBuilder program =
                new ProcessBuilder("Xephyr", "-screen", width + "x" + height + "x24", "-title", title, "-no-host-grab");
        GameEnvironment.lead(program.environment(), desktop);
        return program;
    }

    /** A window on a Wayland desktop, with its GPU. Before 23.1 it has no frame, and the size of the screen. */
    static ProcessBuilder xwayland(int width, int height) {
        String usage = usageOf("Xwayland");
        ProcessBuilder program = new ProcessBuilder("Xwayland");
        if (usage.contains("-geometry")) {
            program.command().addAll(List.of("-geometry", width + "x" + height));
        }
        if (usage.contains("-decorate")) {
            program.command().add("-decorate");
        }
        // With this, it would hand our input to the desktop's compositor, for whichever window has the focus there.
        program.environment().remove("LIBEI_SOCKET");
        return program;
    }

    private static String usageOf(String program) {
        try {
            Process help = new ProcessBuilder(program, "-help")
                    .redirectErrorStream(true)
                    .start();
            return new String(help.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException _) {
            // Starting it for real fails too, and says why.
            return "";
        }
    }
}
