package dev.gemfall.client.game.widget;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.game.shell.TextVariants;
import dev.gemfall.client.shared.platform.Storage;
import dev.gemfall.client.shared.skin.Skin;
import dev.gemfall.client.shared.skin.Translations;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GardenerRemarkTest {
    private final Translations messages = FakePlatform.english("game");
    private final Skin skin = new Skin(FakePlatform.siteFile("skin/skin.json"));

    @ParameterizedTest
    @EnumSource
    void everyRemarkHasAPictureAndNeverTheSameLineTwiceRunning(GardenerRemark remark) {
        Storage storage = new FakePlatform();
        String last = "";
        for (int turn = 0; turn < 10; turn++) {
            String line = new TextVariants(storage).next(messages, remark.key);
            assertThat(line).doesNotStartWith("gardener.").isNotEqualTo(last);
            last = line;
        }
        assertThat(skin.hasSprite(remark.mood.sprite)).isTrue();
    }
}
