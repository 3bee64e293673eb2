package dev.gemfall.server.content.fileformat;

import dev.gemfall.rules.MatchTiles;
import java.util.regex.Pattern;

/** Tile words as people and their programs write them. */
final class TileWordNormalizer {
    private static final Pattern SPACED_JOINT = Pattern.compile(" ?([+:,]) ?");

    /** How a spreadsheet is told that = or - is no formula: {@code '=} or {@code ="="}. */
    private static final Pattern ESCAPED = Pattern.compile("^'(.+)|^=\"(.+)\"$");

    private TileWordNormalizer() {}

    /** The canonical text of one cell. */
    static String cell(String text) {
        String words = ESCAPED.matcher(tighten(text)).replaceFirst("$1$2");
        if (words.isEmpty()) {
            return MatchTiles.RANDOM_GEM;
        }
        return ValueNormalizers.number(words) instanceof Integer number ? number.toString() : words;
    }

    /** In lower case, with plain hyphens, commas in a list, and no space around what joins words. */
    static String tighten(String text) {
        String plain = FileText.hyphenate(FileText.fold(text)).replace('×', 'x');
        return SPACED_JOINT
                .matcher(plain.contains(":") ? plain.replace(';', ',') : plain)
                .replaceAll("$1");
    }

    /** Whether this is meant as a cell of a board, even if a word or a number in it is wrong. */
    static boolean isMeant(String text) {
        String cell = cell(text);
        return !cell.contains(" ")
                && MatchTiles.names(cell).stream()
                        .anyMatch(name -> MatchTiles.isSign(name) || MatchTiles.isKind(name) || isNumber(name));
    }

    static boolean isNumber(String text) {
        return ValueNormalizers.number(text) instanceof Integer;
    }

    static boolean isSign(String text) {
        return MatchTiles.isSign(cell(text));
    }
}
