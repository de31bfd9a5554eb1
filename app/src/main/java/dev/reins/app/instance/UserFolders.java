package dev.reins.app.instance;

import dev.reins.platform.Platform;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** The XDG base directories, and where those are unset, the system's usual ones. Empty or relative counts as unset. */
record UserFolders(Map<String, String> environment) {
    Path config() {
        return variable("XDG_CONFIG_HOME")
                .orElse(Platform.isWindows() ? appData("APPDATA", "Roaming") : home().resolve(".config"));
    }

    Path data() {
        return variable("XDG_DATA_HOME")
                .orElse(Platform.isWindows() ? appData("LOCALAPPDATA", "Local") : home().resolve(".local/share"));
    }

    Path runtime() {
        Optional<Path> named = variable("XDG_RUNTIME_DIR");
        if (named.isPresent()) {
            return named.get();
        }
        if (Platform.isWindows()) {
            return appData("LOCALAPPDATA", "Local").resolve("reins", "run");
        }
        // MCP clients and cron start programs without the variable, and must still find the desktop's engine.
        String user = PrivateFolder.userId();
        Path usual = Path.of("/run/user", user);
        return Files.isWritable(usual) ? usual : Path.of(System.getProperty("java.io.tmpdir"), "reins-runtime-" + user);
    }

    private Path appData(String name, String usual) {
        return variable(name).orElse(Path.of(System.getProperty("user.home"), "AppData", usual));
    }

    private Path home() {
        return variable("HOME").orElse(Path.of(System.getProperty("user.home")));
    }

    private Optional<Path> variable(String name) {
        Path value = Path.of(environment.getOrDefault(name, ""));
        return value.isAbsolute() ? Optional.of(value) : Optional.empty();
    }
}
