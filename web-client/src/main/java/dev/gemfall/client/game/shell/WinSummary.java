package dev.gemfall.client.game.shell;

import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.rules.tree.TextSplitter;
import java.util.List;

/**
 * What the panel of a win tells the garden's part.
 *
 * @param newStars how many stars the level had not given before
 * @param inRoom whether others are waiting to go on with the player
 * @param chapterEnd the route of the chapter's end that the player has yet to see; empty if there is none
 */
public record WinSummary(int newStars, boolean inRoom, String chapterEnd) {
    public static WinSummary parse(String argument) {
        List<String> words = TextSplitter.list(argument, ' ');
        return new WinSummary(
                Numbers.parse(words.get(0)), words.get(1).equals("room"), words.size() > 2 ? words.get(2) : "");
    }

    /** As the argument of a {@link PartViews.View}. */
    public String argument() {
        return newStars + (inRoom ? " room " : " alone ") + chapterEnd;
    }
}
