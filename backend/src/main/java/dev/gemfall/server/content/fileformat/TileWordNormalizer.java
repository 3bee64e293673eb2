package dev.gemfall.server.content.fileformat;

import static java.util.stream.Collectors.joining;

import dev.gemfall.rules.MatchTiles;
import dev.gemfall.rules.tree.TextSplitter;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Tile words as people and their programs write them. */
final class TileWordNormalizer {
    static final String RANDOM_GEM = ".";

    private static final Set<String> SIGNS = Set.of(RANDOM_GEM, "#", "-", "_", "=");
    private static final Set<String> WORDS = Set.copyOf(MatchTiles.words());

    private static final Pattern MAIL = Pattern.compile("^mail:(\\d+)x(\\d+)$");
    private static final Pattern SPACED_JOINT = Pattern.compile(" ?([+:,]) ?");

    /** How a spreadsheet is told that = or - is no formula: {@code '=} or {@code ="="}. */
    private static final Pattern ESCAPED = Pattern.compile("^'(.+)|^=\"(.+)\"$");

    private TileWordNormalizer() {}

    /** The canonical text of one cell. */
    static String cell(String text) {
        String words = ESCAPED.matcher(tighten(text)).replaceFirst("$1$2");
        if (words.isEmpty()) {
            return RANDOM_GEM;
        }
        return ValueShapes.number(words) instanceof Integer number ? number.toString() : words;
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
                && TextSplitter.split(cell, '+').stream()
                        .map(TileWordNormalizer::name)
                        .anyMatch(name -> SIGNS.contains(name) || WORDS.contains(name) || isNumber(name));
    }

    /** A cell's words after a quarter turn. */
    static String turned(String cell) {
        return TextSplitter.split(cell, '+').stream()
                .map(word -> switch (word) {
                    case "rocket-h" -> "rocket-v";
                    case "rocket-v" -> "rocket-h";
                    default -> MAIL.matcher(word).replaceFirst("mail:$2x$1");
                })
                .collect(joining("+"));
    }

    static boolean isNumber(String text) {
        return ValueShapes.number(text) instanceof Integer;
    }

    static boolean isSign(String text) {
        return SIGNS.contains(cell(text));
    }

    /** One cell from what several layers paint in it, in the order in which a game prints its words. */
    static String stack(Collection<String> painted) {
        List<String> words = painted.stream()
                .flatMap(cell -> TextSplitter.split(cell, '+').stream())
                .filter(word -> !word.equals(RANDOM_GEM))
                .distinct()
                .toList();
        return words.isEmpty()
                ? RANDOM_GEM
                : words.stream()
                        .sorted(Comparator.comparing(word -> MatchTiles.rank(name(word))))
                        .collect(joining("+"));
    }

    private static String name(String word) {
        int colon = word.indexOf(':');
        return colon < 0 ? word : word.substring(0, colon);
    }
}
