package dev.reins.app.testing;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;

/** Crispy Doom on Freedoom's first map, set up so that 2048 counts turn the player by 90 degrees. */
public final class Doom {
    private static final int DEMO_HEADER_BYTES = 13;
    private static final int TIC_BYTES = 5;
    private static final double DEGREES_PER_UNIT = 360.0 / 65_536;

    /** What the player did in one thirty-fifth of a second. */
    public record Tic(int forward, double degreesRight, int buttons) {}

    private Doom() {}

    /** Reads a demo that was recorded with {@code -longtics}. */
    public static List<Tic> ticsOf(Path demo) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(demo)).order(ByteOrder.LITTLE_ENDIAN);
        List<Tic> tics = new ArrayList<>();
        for (int at = DEMO_HEADER_BYTES; bytes.get(at) != Byte.MIN_VALUE; at += TIC_BYTES) {
            tics.add(new Tic(bytes.get(at), -bytes.getShort(at + 2) * DEGREES_PER_UNIT, bytes.get(at + 4)));
        }
        return tics;
    }

    /** As {@link #command}, drawing as many frames as it can. */
    public static List<String> uncapped(Path directory) throws IOException {
        List<String> command = command(directory);
        Files.writeString(
                directory.resolve("crispy.cfg"), "crispy_uncapped 1\ncrispy_vsync 0\n", StandardOpenOption.APPEND);
        return command;
    }

    /** Writes its settings into the directory, where it saves its games too. */
    public static List<String> command(Path directory, String... more) throws IOException {
        Path config = Files.writeString(directory.resolve("doom.cfg"), "mouse_sensitivity 5\nkey_up 17\n");
        Path extra = Files.writeString(directory.resolve("crispy.cfg"), """
                fullscreen 0
                grabmouse 1
                novert 1
                force_software_renderer 1
                mouse_acceleration 1.0
                crispy_playercoords 2
                show_endoom 0
                """);
        List<String> command = new ArrayList<>(
                List.of("env", "SDL_AUDIODRIVER=dummy", "XDG_DATA_HOME=" + directory, "/usr/games/crispy-doom"));
        command.addAll(List.of("-iwad", "freedoom1.wad", "-warp", "1", "1", "-nomonsters", "-nosound", "-nogui"));
        command.addAll(List.of(
                "-config", config.toString(), "-extraconfig", extra.toString(), "-savedir", directory.toString()));
        command.addAll(List.of(more));
        return command;
    }
}
