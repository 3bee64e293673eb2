package dev.gemfall.client.game.screen.panel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import java.util.List;
import org.junit.jupiter.api.Test;

class LanguagesTest {
    private final FakePlatform storage = new FakePlatform();

    @Test
    void theFirstOfTheBrowsersThatWeSpeakIsChosen() {
        assertThat(Languages.choose(storage, List.of("fr-ch", "de-ch", "en"))).isEqualTo("de");
        assertThat(Languages.choose(storage, List.of("fr", "dev"))).isEqualTo("en");
    }

    @Test
    void thePlayersOwnChoiceComesFirstIfWeSpeakIt() {
        storage.put(Languages.KEY, "en");
        assertThat(Languages.choose(storage, List.of("de"))).isEqualTo("en");
        storage.put(Languages.KEY, "../skin/skin");
        assertThat(Languages.choose(storage, List.of("de"))).isEqualTo("de");
    }
}
