package dev.gemfall.client.game.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.skin.Skin;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ChapterSceneryTest {
    @Test
    void everyShippedChapterHasArtOfItsOwn() {
        for (String chapter : List.of("Orchard", "Pond", "Greenhouse", "Seaside", "Woods", "Snowfield", "Moonlight")) {
            String name = chapter.toLowerCase(Locale.ROOT);
            ChapterScenery scenery = new ChapterScenery(skinWith(), chapter);

            assertThat(partsOf(scenery))
                    .containsExactly("scene-" + name, "ground-" + name, name, "border-" + name, name + "-1");
            assertThat(scenery.decorations()).hasSize(4).allMatch(sprite -> sprite.startsWith(name));
        }
    }

    @Test
    void aNumberedChapterRepeatsItsSceneryUnlessItHasItsOwn() {
        assertThat(partsOf(new ChapterScenery(skinWith(), "Pond 12")))
                .isEqualTo(partsOf(new ChapterScenery(skinWith(), "Pond")));
        assertThat(new ChapterScenery(skinWith("ground-pond-2"), "Pond 2").ground())
                .isEqualTo("ground-pond-2");
    }

    @Test
    void anUnknownChapterIsAGardenEvenIfSpritesShareItsName() {
        ChapterScenery scenery = new ChapterScenery(skinWith(), "Gem");

        assertThat(partsOf(scenery)).containsExactly("garden", "meadow", "garden", "border-garden", "garden-1");
        assertThat(scenery.decorations()).startsWith("tree");
    }

    @Test
    void assetsGiveAnAdminsChapterItsLooks() {
        ChapterScenery scenery =
                new ChapterScenery(skinWith("scene-red-desert", "ground-red-desert", "red-desert-2"), "Red Desert");

        assertThat(partsOf(scenery)).containsExactly("scene-red-desert", "ground-red-desert", "garden", "", "");
        assertThat(scenery.decorations()).containsExactly("red-desert-2");
    }

    @Test
    void aSkinThatReplacesTheGardenShowsOnlyItsOwnChapters() {
        Skin skin = skinWith("garden", "meadow", "scene-pond");

        assertThat(partsOf(new ChapterScenery(skin, ChapterScenery.POOL)))
                .containsExactly("garden", "meadow", "garden", "", "");
        assertThat(partsOf(new ChapterScenery(skin, "Pond"))).containsExactly("scene-pond", "meadow", "garden", "", "");
    }

    private static List<String> partsOf(ChapterScenery scenery) {
        return List.of(scenery.backdrop(), scenery.ground(), scenery.paving(), scenery.border(), scenery.landmark());
    }

    private static Skin skinWith(String... uploads) {
        Map<String, Object> sprites = new HashMap<>(
                FakePlatform.siteFile("skin/skin.json").child("sprites").members());
        List.of(uploads).forEach(sprite -> sprites.put(sprite, "files/" + sprite + ".png"));
        return new Skin(new JsonValue(Map.of("sprites", sprites)));
    }
}
