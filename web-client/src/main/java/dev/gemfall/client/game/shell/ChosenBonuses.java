package dev.gemfall.client.game.shell;

import dev.gemfall.client.shared.platform.Storage;
import dev.gemfall.rules.tree.TextSplitter;
import java.util.List;
import java.util.Objects;

/** The starting bonuses that the player has chosen for their newest game, kept so that a reload does not lose them. */
public record ChosenBonuses(Storage storage) {
    private static final String KEY = "gemfall.bonuses";

    void keep(String game, List<String> bonuses) {
        storage.putOrRemove(KEY, bonuses.isEmpty() ? null : game + " " + String.join(" ", bonuses));
    }

    /** Whether or not they are on the board yet. */
    public List<String> chosenFor(String game) {
        List<String> words = TextSplitter.list(Objects.requireNonNullElse(storage.get(KEY), ""), ' ');
        return words.indexOf(game) == 0 ? words.subList(1, words.size()) : List.of();
    }
}
