package dev.reins.app.bench;

import dev.reins.platform.testing.TestDisplay;
import java.awt.Robot;
import java.awt.event.KeyEvent;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;

/** {@link Robot}, timed from inside its own process. With no socket and no checks, it is the floor for any tool. */
final class RobotPeer implements AutoCloseable {
    private static final long REST_MILLIS = 5;

    private final Process process;

    RobotPeer(TestDisplay display) {
        process = display.launch(JavaProcess.of(RobotPeer.class));
    }

    /** Holds W, and returns {@link System#nanoTime} at the call, which is one clock for all processes. */
    long hold(int millis) throws IOException {
        process.outputWriter().write(millis + "\n");
        process.outputWriter().flush();
        return Long.parseLong(process.inputReader().readLine());
    }

    @Override
    public void close() throws IOException {
        process.outputWriter().close();
    }

    public static void main(String[] arguments) throws Exception {
        Robot robot = new Robot();
        BufferedReader holds = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = holds.readLine(); line != null; line = holds.readLine()) {
            int millis = Integer.parseInt(line);
            Thread.sleep(REST_MILLIS);
            long start = System.nanoTime();
            robot.keyPress(KeyEvent.VK_W);
            robot.delay(millis);
            robot.keyRelease(KeyEvent.VK_W);
            System.out.println(start);
        }
        System.exit(0);
    }
}
