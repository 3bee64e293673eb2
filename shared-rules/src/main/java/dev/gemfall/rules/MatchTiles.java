package dev.gemfall.rules;

import dev.gemfall.rules.match.board.KindCatalogue;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.match.level.MatchLevelReader;
import java.util.ArrayList;
import java.util.List;

/** What a reader of files must know about tile words and gem numbers to make a match level from a grid. */
public final class MatchTiles {
    public static final String MODE = MatchLevel.MODE;
    public static final int SHORTEST_SIDE = Cell.SHORTEST_SIDE;
    public static final int LONGEST_SIDE = Cell.SIDE;
    public static final int MOST_GEMS = Gem.MOST_COLOURS;

    private MatchTiles() {}

    /** Such as {@code box}, without what may follow a colon. */
    public static List<String> words() {
        List<String> words = new ArrayList<>();
        KindCatalogue.kinds().forEach(kind -> words.add(kind.word()));
        return words;
    }

    /** A cell's words are printed by rising rank. Anything that is none of the {@link #words} ranks as a gem does. */
    public static int rank(String word) {
        for (Kind kind : KindCatalogue.kinds()) {
            if (kind.word().equals(word)) {
                return CellLayer.ALL.indexOf(kind.layer());
            }
        }
        return CellLayer.ALL.indexOf(CellLayer.PIECE);
    }

    /**
     * The tile numbers that are gems in a match level, ascending.
     *
     * @throws BadDocument with every fault that the document has
     */
    public static List<Integer> gems(Object document) {
        return MatchLevelReader.read(document).gems().numbers();
    }
}
