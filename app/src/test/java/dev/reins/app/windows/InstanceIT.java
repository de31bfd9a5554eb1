package dev.reins.app.windows;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reins.app.instance.Instance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InstanceIT {
    @ParameterizedTest
    @ValueSource(strings = {"nul", "CON.x", "com1", "second."})
    void aNameThatNoFolderCanHaveIsRefused(String name) {
        assertThatThrownBy(() -> Instance.of(name)).hasMessageContaining("Windows cannot");
    }
}
