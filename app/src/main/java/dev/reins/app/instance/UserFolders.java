package dev.reins.app.instance;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** The XDG base directories. As that specification says, a variable that is empty or relative counts as unset. */
record UserFolders(Map<String, String> environment) {
    Path config() {
        return variable("XDG_CONFIG_HOME").orElse(home().resolve(".config"));
    }

    Path data() {
        return variable("XDG_DATA_HOME").orElse(home().resolve(".local/share"));
    }

    Path runtime() {
        Optional<Path> named = variable("XDG_RUNTIME_DIR");
        if (named.isPresent()) {
            return named.get();
        }
        // MCP clients and cron start programs without the variable, and must still find the desktop's engine.
        String user = PrivateFolder.userId();
        Path usual = Path.of("/run/user", user);
        return Files.isWritable(usual) ? usual : Path.of(System.getProperty("java.io.tmpdir"), "reins-runtime-" + user);
    }

    private Path home() {
        return variable("HOME").orElse(Path.of(System.getProperty("user.home")));
    }

    private Optional<Path> variable(String name) {
        Path value = Path.of(environment.getOrDefault(name, ""));
        return value.isAbsolute() ? Optional.of(value) : Optional.empty();
    }
}
