package dev.reins.app.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Crispy Doom on Freedoom's first map, set up so that 2048 counts turn the player by 90 degrees. */
public final class Doom {
    private Doom() {}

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
