package dev.gemfall.client.shared.skin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneryNamesTest {
    private final Skin skin = new Skin(FakePlatform.siteFile("skin/skin.json"));

    @ParameterizedTest
    @CsvSource({
        "Pond, pond",
        "Frog Pond 2, pond",
        "Moonlight Bay, moonlight",
        "Moonlight Garden, garden",
        "Ponder, garden",
        "'', garden"
    })
    void aWordOfAChaptersNameChoosesItsScenery(String chapter, String scenery) {
        assertThat(SceneryNames.of(skin, chapter)).isEqualTo(scenery);
    }

    @ParameterizedTest
    @CsvSource({
        "'', Woods",
        "Cherry, Cherry Woods",
        "Frog pond 2, Frog Woods 2",
        "Secret Garden, Secret Woods",
        "Moonlight Pond, Moonlight Woods"
    })
    void choosingASceneryKeepsTheRestOfTheName(String before, String after) {
        assertThat(SceneryNames.rename(skin, before, "woods")).isEqualTo(after);
    }
}
