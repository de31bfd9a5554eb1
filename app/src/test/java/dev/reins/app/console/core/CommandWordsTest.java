package dev.reins.app.console.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class CommandWordsTest {
    @Test
    void quotesKeepSpacesAndNothingElseIsSpecial() {
        assertThat(CommandWords.of("  \"C:\\My Games\\doom.exe\" --name='a \"b\"' '' $HOME;x "))
                .containsExactly("C:\\My Games\\doom.exe", "--name=a \"b\"", "", "$HOME;x");
    }

    @Test
    void anOpenQuoteIsRefused() {
        assertThatThrownBy(() -> CommandWords.of("game 'one")).hasMessageContaining("never closed");
    }
}
