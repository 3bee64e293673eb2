package dev.gemfall.client.game.shell;

import dev.gemfall.client.shared.skin.Skin;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.client.shared.skin.Translations;
import dev.gemfall.client.shared.util.LetterCase;
import java.util.ArrayList;
import java.util.List;

/**
 * The sprites that give a chapter its looks. They are found by the chapter's name, and the garden's stand in for those
 * that the skin lacks. A chapter such as "Pond 2" looks like "Pond", unless it has a ground or a backdrop of its own.
 */
public final class ChapterScenery {
    /** Stands for a chapter's name in the pool, which has no chapters. */
    public static final String POOL = "lido";

    private static final String GARDEN = "garden";
    private static final String MEADOW = "meadow";
    private static final int LAST_DECORATION = 5;

    private final Skin skin;
    private final String name;

    public ChapterScenery(Skin skin, String chapter) {
        this.skin = skin;
        String own = spriteName(chapter);
        boolean hasOwn = skin.hasSprite("ground-" + own) || skin.hasSprite("scene-" + own);
        name = hasOwn ? own : spriteName(Translations.withoutNumber(chapter));
    }

    private static String spriteName(String chapter) {
        return LetterCase.lower(chapter).replace(' ', '-');
    }

    /** Sets the page's backdrop to a chapter's, or for an empty name to the garden. */
    public static void showBackdrop(Theme theme, String chapter) {
        theme.setBackground(theme.page().body(), new ChapterScenery(theme.skin(), chapter).backdrop());
    }

    public String backdrop() {
        return suits("scene-" + name, GARDEN) ? "scene-" + name : GARDEN;
    }

    public String ground() {
        return hasOwnGround() ? "ground-" + name : MEADOW;
    }

    /** The name under which the style sheet paves the road. On a ground that is not ours it follows the palette. */
    public String paving() {
        return hasOwnGround() && isBuiltIn(ground()) ? name : GARDEN;
    }

    /** The strip along the chapter's foot; empty if there is none. */
    public String border() {
        return ifSuitsMap("border-" + land());
    }

    /** Empty if there is none. */
    public String landmark() {
        return ifSuitsMap(land() + "-1");
    }

    /** Never empty. The first is as tall as a tree. */
    public List<String> decorations() {
        List<String> own = new ArrayList<>();
        for (int number = 2; number <= LAST_DECORATION; number++) {
            own.add(land() + "-" + number);
        }
        own.removeIf(sprite -> !suits(sprite, MEADOW));
        return own.isEmpty() ? List.of("tree", "flowers", "bush", "mushroom", "butterfly") : own;
    }

    /** Only a ground makes a name a land's, or a chapter called Gem would be strewn with gems. */
    private String land() {
        return hasOwnGround() ? name : GARDEN;
    }

    private boolean hasOwnGround() {
        return suits("ground-" + name, MEADOW);
    }

    private String ifSuitsMap(String sprite) {
        return suits(sprite, MEADOW) ? sprite : "";
    }

    /** A skin that has replaced the garden's picture has a style of its own, which our chapters would break. */
    private boolean suits(String sprite, String gardens) {
        return skin.hasSprite(sprite) && (isBuiltIn(gardens) || !isBuiltIn(sprite));
    }

    private boolean isBuiltIn(String sprite) {
        return skin.spriteUrl(sprite).startsWith(Skin.FOLDER + "art/");
    }
}
