package dev.gemfall.client.admin.boardeditor;

import dev.gemfall.client.shared.board.painting.PieceSpriteNames;
import dev.gemfall.client.shared.skin.Translations;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.match.board.KindCatalogue;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.editing.LinkList;
import dev.gemfall.rules.match.kind.Bonus;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.level.GemKinds;
import dev.gemfall.rules.match.level.TileWord;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One choice of the palette.
 *
 * @param id the word that it paints, before any colon, or the name of a tool
 * @param sprite empty if the style sheet draws it
 * @param kind null unless the word names one
 */
record PaletteEntry(
        String group,
        String id,
        String name,
        String help,
        String sprite,
        @Nullable Kind kind) {
    static final String ERASER = "eraser";

    private static final String TOOLS = "Tools";
    private static final String CELLS = "Gems and cells";

    /** Every tool and tile word, by group. The kinds come from the catalogue, so a new one is here by itself. */
    static List<PaletteEntry> all(GemKinds gems, Translations messages) {
        List<PaletteEntry> all = new ArrayList<>();
        String erasing = "Takes the top thing off a cell, and then its teleports and bars.";
        String teleporting = "Choose the entrance, then the exit. The same two again remove it.";
        String separating = "Click an edge, or choose the cells on both sides. Again removes it.";
        all.add(of(TOOLS, ERASER, "Eraser", erasing, ""));
        all.add(of(TOOLS, LinkList.TELEPORTS.key(), "Teleport", teleporting, "teleport-in"));
        all.add(of(TOOLS, LinkList.SEPARATORS.key(), "Separator", separating, "separator"));
        String dealt = "Dealt anew in every game. The board shows these faint.";
        all.add(of(CELLS, TileWord.RANDOM_GEM.text(), "Random gem", dealt, "gem-1"));
        for (int colour = 0; colour < gems.count(); colour++) {
            int gem = PackedThing.gem(colour);
            String name = messages.text(PieceSpriteNames.nameOf(gem));
            String help = "Stays where it is painted if the gems are not dealt afresh.";
            all.add(of(CELLS, String.valueOf(gems.number(colour)), name, help, PieceSpriteNames.of(gem)));
        }
        all.add(of(CELLS, TileWord.NO_PIECE.text(), "Empty cell", "No piece, until one falls in.", ""));
        all.add(of(CELLS, TileWord.HOLE.text(), "Hole", "No cell at all. Pieces fall through it.", ""));
        all.add(of(CELLS, TileWord.BLOCK.text(), messages.text("thing.block"), "Never moves or breaks.", "block"));
        for (String group : List.of("Obstacles", "Over and under", "Bonuses")) {
            for (Kind kind :
                    Lists.filter(KindCatalogue.kinds(), each -> groupOf(each).equals(group))) {
                String name = messages.text("thing." + kind.word());
                String help = messages.text("lesson." + kind.word());
                all.add(new PaletteEntry(group, kind.word(), name, help, PieceSpriteNames.ofKind(kind), kind));
            }
        }
        return all;
    }

    boolean paints() {
        return !group.equals(TOOLS);
    }

    /** {@code word} is the id with whatever follows its colon. */
    EditorTool tool(UndoHistory history, String word) {
        for (LinkList links : LinkList.values()) {
            if (id.equals(links.key())) {
                return new CellLinkTool(history, links);
            }
        }
        return new PaintTool(history, paints() ? new TileWord(word) : null);
    }

    private static PaletteEntry of(String group, String id, String name, String help, String sprite) {
        return new PaletteEntry(group, id, name, help, sprite, null);
    }

    private static String groupOf(Kind kind) {
        if (kind.equals(KindCatalogue.GEM) || kind.equals(KindCatalogue.BLOCK)) {
            return CELLS;
        }
        if (kind instanceof Bonus) {
            return "Bonuses";
        }
        return kind.layer() == CellLayer.PIECE ? "Obstacles" : "Over and under";
    }
}
