package dev.reins.app.seat;

import java.util.List;

/** A kind of X server that can be a private seat. Each takes the usual options for its cookie and display number. */
public interface DisplayServer {
    /** Shows nothing, and renders in software. */
    DisplayServer XVFB = (width, height) -> List.of("Xvfb", "-screen", "0", width + "x" + height + "x24");

    /** The program, and the options that are its own. It runs in Reins's environment, so it may nest in a desktop. */
    List<String> command(int width, int height);
}
