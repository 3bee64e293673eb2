package dev.gemfall.rules.match.board;

import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.obstacle.Block;
import java.util.List;

/** Every kind there is. Add new ones at the end: a kind's place in the list is part of every state hash. */
public final class Catalogue {
    public static final Kind GEM = new Gem();
    public static final Kind BLOCK = new Block();

    private static final Kind[] KINDS = {
        GEM, BLOCK,
    };

    private Catalogue() {}

    public static List<Kind> kinds() {
        return List.of(KINDS);
    }

    static Kind kind(int index) {
        return KINDS[index];
    }

    static int indexOf(Kind kind) {
        for (int index = 0; index < KINDS.length; index++) {
            if (KINDS[index].getClass() == kind.getClass()
                    && KINDS[index].word().equals(kind.word())) {
                return index;
            }
        }
        throw new IllegalArgumentException(kind.word() + " is not in the catalogue");
    }
}
