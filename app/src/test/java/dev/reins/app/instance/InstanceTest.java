package dev.reins.app.instance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reins.app.command.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InstanceTest {
    @TempDir
    Path runtime;

    @Test
    void namedInstanceSharesSettingsAndKeepsItsOwnDataAndSockets() {
        Map<String, String> environment = Map.of("HOME", "/home/ada", "XDG_RUNTIME_DIR", "/run/ada");
        Instance usual = Instance.of(null, environment);
        Instance named = Instance.of("second", environment);

        assertThat(usual.configFile())
                .hasToString("/home/ada/.config/reins/config.toml")
                .isEqualTo(named.configFile());
        assertThat(usual.dataDirectory())
                .hasToString("/home/ada/.local/share/reins")
                .isNotEqualTo(named.dataDirectory());
        assertThat(usual.agentSocket()).hasToString("/run/ada/reins/agent.sock");
        assertThat(named.ownerSocket()).hasToString("/run/ada/reins-second/owner.sock");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "relative/folder"})
    void emptyOrRelativeVariableCountsAsUnset(String value) {
        Instance instance = Instance.of(null, Map.of("XDG_RUNTIME_DIR", value, "XDG_CONFIG_HOME", value));

        assertThat(instance).isEqualTo(Instance.of(null, Map.of()));
        assertThat(instance.runtimeDirectory()).isAbsolute();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "..", "a/b", "two words", "-x"})
    void nameCannotLeadElsewhere(String name) {
        assertThatThrownBy(() -> Instance.of(name)).isInstanceOf(Failure.class);
    }

    @Test
    void lockClosesALooseDirectoryAndAdmitsOneHolderAtATime() throws IOException {
        Instance instance = Instance.of("one", environment());
        Files.createDirectory(instance.runtimeDirectory());

        try (InstanceLock _ = instance.lock()) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(instance.runtimeDirectory())))
                    .isEqualTo("rwx------");
            assertThatThrownBy(instance::lock).hasMessageContaining("already running as instance one");
        }
        instance.lock().close();
    }

    @Test
    void listsTheInstancesAndNothingElse() throws IOException {
        for (String folder : List.of("reins", "reins-b", "reinsurance", "pulse")) {
            Files.createDirectory(runtime.resolve(folder));
        }

        assertThat(Instance.all(environment())).extracting(Instance::name).containsExactly(null, "b");
    }

    private Map<String, String> environment() {
        return Map.of("XDG_RUNTIME_DIR", runtime.toString());
    }
}
