package dev.gemfall.client.shared.skin;

import dev.gemfall.client.shared.util.LetterCase;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.tree.TextSplitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Which scenery a chapter's name chooses. A scenery's name is in lower case, with hyphens for spaces. */
public final class SceneryNames {
    public static final String GARDEN = "garden";

    private static final String SCENE = "scene-";

    private SceneryNames() {}

    /** The longest run of the chapter's words that names a scenery, as "Pond" does in "Frog Pond 2"; else the garden. */
    public static String of(Skin skin, String chapter) {
        List<String> words = TextSplitter.list(LetterCase.lower(chapter), ' ');
        for (int length = words.size(); length > 0; length--) {
            for (int first = words.size() - length; first >= 0; first--) {
                String name = String.join("-", words.subList(first, first + length));
                if (name.equals(GARDEN) || skin.hasSprite("ground-" + name) || skin.hasSprite(SCENE + name)) {
                    return name;
                }
            }
        }
        return GARDEN;
    }

    /** The garden, and then those that have a backdrop. */
    public static List<String> all(Skin skin) {
        List<String> names = new ArrayList<>(List.of(GARDEN));
        for (String sprite : skin.spriteNames()) {
            if (sprite.startsWith(SCENE) && !sprite.equals(SCENE + GARDEN)) {
                names.add(sprite.substring(SCENE.length()));
            }
        }
        return names;
    }

    /** As it stands in a chapter's name. */
    public static String title(String scenery) {
        return String.join(
                " ",
                Lists.map(
                        TextSplitter.list(scenery, '-'),
                        word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1)));
    }

    /** The chapter's name with this scenery in place of its own, or added; the scenery's alone if that would not choose it. */
    public static String rename(Skin skin, String chapter, String scenery) {
        String padded = " " + chapter.trim() + " ";
        String present = " " + of(skin, chapter).replace('-', ' ') + " ";
        int at = LetterCase.lower(padded).lastIndexOf(present);
        String renamed = at < 0 || at + present.length() > padded.length()
                ? padded + title(scenery)
                : padded.substring(0, at + 1) + title(scenery) + padded.substring(at + present.length() - 1);
        return of(skin, renamed).equals(scenery) ? renamed.trim() : title(scenery);
    }
}
