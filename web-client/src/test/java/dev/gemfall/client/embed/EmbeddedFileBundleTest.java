package dev.gemfall.client.embed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.shared.board.painting.PieceSpriteNames;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.skin.Skin;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.testing.RandomGames;
import dev.gemfall.rules.testing.Trees;
import org.junit.jupiter.api.Test;

class EmbeddedFileBundleTest {
    private final JsonValue bundle = new JsonValue(Trees.parse(new EmbeddedFileBundle().get()));
    private final Skin skin = new Skin(bundle.child(EmbeddedFileBundle.MANIFEST));

    @Test
    void itHasThePicturesOfAnyBoardAndNoOthers() {
        for (int seed = 0; seed < 100; seed++) {
            assertThat(PieceSpriteNames.neededBy(MatchLevelReader.read(new RandomGames(seed).level()), skin))
                    .allMatch(sprite -> bundle.text(skin.spriteUrl(sprite)).startsWith("<svg"));
        }
        assertThat(bundle.keys()).doesNotContain(skin.spriteUrl("garden"), skin.spriteUrl("object-bee"));
    }

    @Test
    void itHasTheBoardsWordsAndTheGamesStyles() {
        assertThat(bundle.child(EmbeddedFileBundle.WORDS).keys())
                .contains("board", "board.movesLeft.one", "thing.gem-6")
                .doesNotContain("start.moves");
        assertThat(bundle.text(EmbeddedFileBundle.STYLE))
                .contains(".unseen {", ".board canvas { position", ".cells [role=\"gridcell\"] {");
    }
}
