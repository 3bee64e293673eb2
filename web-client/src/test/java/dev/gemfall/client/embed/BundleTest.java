package dev.gemfall.client.embed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.match.Looks;
import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.skin.Skin;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.testing.RandomGames;
import dev.gemfall.rules.testing.Trees;
import org.junit.jupiter.api.Test;

class BundleTest {
    private final Doc bundle = new Doc(Trees.parse(new Bundle().get()));
    private final Skin skin = new Skin(bundle.child(Bundle.MANIFEST));

    @Test
    void itHasThePicturesOfAnyBoardAndNoOthers() {
        for (int seed = 0; seed < 100; seed++) {
            assertThat(Looks.neededBy(MatchLevelReader.read(new RandomGames(seed).level()), skin))
                    .allMatch(sprite -> bundle.text(skin.spriteUrl(sprite)).startsWith("<svg"));
        }
        assertThat(bundle.keys()).doesNotContain(skin.spriteUrl("garden"), skin.spriteUrl("object-bee"));
    }

    @Test
    void itHasTheBoardsWordsAndTheGamesStyles() {
        assertThat(bundle.child(Bundle.WORDS).keys())
                .contains("board", "board.movesLeft.one", "thing.gem-6", "thousands")
                .doesNotContain("start.moves");
        assertThat(bundle.text(Bundle.STYLE))
                .contains(".unseen {", ".board canvas { position", ".cells [role=\"gridcell\"] {");
    }
}
