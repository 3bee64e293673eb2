package dev.gemfall.client.screen.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.skin.Skin;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SceneryTest {
    @Test
    void everyShippedChapterHasArtOfItsOwn() {
        for (String chapter : List.of("Orchard", "Pond", "Greenhouse", "Seaside", "Woods", "Snowfield", "Moonlight")) {
            String name = chapter.toLowerCase(Locale.ROOT);
            Scenery scenery = new Scenery(skinWith(), chapter);

            assertThat(partsOf(scenery))
                    .containsExactly("scene-" + name, "ground-" + name, name, "border-" + name, name + "-1");
            assertThat(scenery.decorations()).hasSize(4).allMatch(sprite -> sprite.startsWith(name));
        }
    }

    @Test
    void anUnknownChapterIsAGardenEvenIfSpritesShareItsName() {
        Scenery scenery = new Scenery(skinWith(), "Gem");

        assertThat(partsOf(scenery)).containsExactly("garden", "meadow", "garden", "border-garden", "garden-1");
        assertThat(scenery.decorations()).startsWith("tree");
    }

    @Test
    void assetsDressAnAdminsChapter() {
        Scenery scenery = new Scenery(skinWith("scene-red-desert", "ground-red-desert", "red-desert-2"), "Red Desert");

        assertThat(partsOf(scenery)).containsExactly("scene-red-desert", "ground-red-desert", "garden", "", "");
        assertThat(scenery.decorations()).containsExactly("red-desert-2");
    }

    @Test
    void aSkinThatReplacesTheGardenShowsOnlyItsOwnChapters() {
        Skin skin = skinWith("garden", "meadow", "scene-pond");

        assertThat(partsOf(new Scenery(skin, Scenery.POOL))).containsExactly("garden", "meadow", "garden", "", "");
        assertThat(partsOf(new Scenery(skin, "Pond"))).containsExactly("scene-pond", "meadow", "garden", "", "");
    }

    private static List<String> partsOf(Scenery scenery) {
        return List.of(scenery.backdrop(), scenery.ground(), scenery.paving(), scenery.border(), scenery.landmark());
    }

    private static Skin skinWith(String... uploads) {
        Map<String, Object> sprites = new HashMap<>(
                FakePlatform.siteFile("skin/skin.json").child("sprites").members());
        List.of(uploads).forEach(sprite -> sprites.put(sprite, "files/" + sprite + ".png"));
        return new Skin(new Doc(Map.of("sprites", sprites)));
    }
}
