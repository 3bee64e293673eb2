package dev.gemfall.client.admin.art;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.testing.Trees;
import java.util.Set;
import org.junit.jupiter.api.Test;

class AssetNamesTest {
    private final AssetNames names =
            new AssetNames(new JsonValue(Trees.parse("""
        {sprites: {coin: 'art/coin.svg', star: 'files/1.png', kiwi: 'files/2.png', 'uploads/star': 'files/3.png'},
         sounds: {swap: []}, fallbacks: {star: 'art/star.svg'}}""")), Set.of("star", "kiwi", "uploads/star"));

    @Test
    void aFileIsNeverNamedAfterAPieceOfTheSkin() {
        assertThat(names.suggestFor("coin.png")).isEqualTo("uploads/coin");
        assertThat(names.suggestFor("star.png")).isEqualTo("uploads/star-2");
        assertThat(names.suggestFor("kiwi.png")).isEqualTo("kiwi");
        assertThat(names.suggestFor("swap.wav")).isEqualTo("swap.wav");
    }

    @Test
    void theNameOfAPieceGetsAWarning() {
        assertThat(names.warningFor("coin")).contains("coin everywhere");
        assertThat(names.warningFor("swap")).contains("swap everywhere");
        assertThat(names.warningFor("kiwi")).isEmpty();
    }
}
