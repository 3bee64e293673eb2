package dev.gemfall.client.game.widget;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.shared.skin.Skin;
import dev.gemfall.client.shared.skin.Translations;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GardenerRemarkTest {
    private final Translations messages = new Translations(FakePlatform.siteFile("messages/en.json"));
    private final Skin skin = new Skin(FakePlatform.siteFile("skin/skin.json"));

    @ParameterizedTest
    @EnumSource
    void everyRemarkHasWordsAndAPicture(GardenerRemark remark) {
        assertThat(remark.anyLine(messages)).doesNotStartWith("gardener.");
        assertThat(skin.hasSprite(remark.mood.sprite)).isTrue();
    }
}
