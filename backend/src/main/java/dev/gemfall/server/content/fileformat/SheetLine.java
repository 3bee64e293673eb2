package dev.gemfall.server.content.fileformat;

import dev.gemfall.rules.tree.SpellingHints;
import java.util.List;

/**
 * A line of a spreadsheet.
 *
 * @param number counts from 1
 */
record SheetLine(int number, List<String> cells) {

    /** Empty beyond the line's end. */
    String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    boolean isFilled(int column) {
        return !FileText.fold(cell(column)).isEmpty();
    }

    List<String> filled() {
        return cells.stream().filter(cell -> !FileText.fold(cell).isEmpty()).toList();
    }

    String text() {
        return String.join(", ", filled());
    }

    boolean isEmpty() {
        return filled().isEmpty();
    }

    /** Whether it is meant as a row of the board, even if some of its words are wrong. */
    boolean isRow() {
        List<String> filled = filled();
        long tiles = filled.stream().filter(TileWordNormalizer::isMeant).count();
        return cells.size() > 1 && (2 * tiles > filled.size() || (tiles > 0 && filled.size() > 2));
    }

    /** The opening of a sentence about this line. */
    String quoted() {
        return "Line " + number + ", " + SpellingHints.quote(text()) + ", ";
    }
}
