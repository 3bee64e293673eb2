package dev.gemfall.server.content.fileformat;

import static java.util.stream.Collectors.joining;

import dev.gemfall.rules.tree.DocumentKey;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.rules.tree.SpellingHints;
import dev.gemfall.rules.tree.TextSplitter;
import dev.gemfall.server.core.web.problem.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The normalizers of single values and of lists, as {@link DocumentKey.ValueType} describes them. */
final class ValueNormalizers {
    static final ValueNormalizer NUMBER = (value, path, faults) -> number(value);
    static final ValueNormalizer FLAG = (value, path, faults) -> flag(value);

    static final ValueNormalizer TEXT = ValueNormalizers::text;

    static final ValueNormalizer WORD =
            (value, path, faults) -> value instanceof String word ? FileText.fold(word) : value;

    static final ValueNormalizer WORDS = (value, path, faults) -> joined(value) instanceof String words
            ? String.join(", ", TextSplitter.list(TileWordNormalizer.tighten(words), ','))
            : value;

    static final ValueNormalizer RANGES = (value, path, faults) -> joined(value) instanceof String ranges
            ? FileText.hyphenate(FileText.fold(ranges)).replace(';', ',')
            : value;

    /** A row of {@code tiles}, which may also be written as a list of its cells. */
    static final ValueNormalizer ROW = (value, path, faults) -> row(value);

    /** Names by language, which a spreadsheet or Tiled has as text: {@code de: Garten, fr: Jardin}. */
    static final ValueNormalizer NAMES = ValueNormalizers::names;

    private static final Pattern NEXT_NAME =
            Pattern.compile("[,;]\\s*(?=[a-zA-Z]{2,3}(?:[-_]\\p{Alnum}{2,4}){0,2}\\s*[:=])");
    private static final Pattern ONE_NAME = Pattern.compile("(?s)([\\w-]{2,12})\\s*[:=](.*)");

    private static final Pattern DECIMAL =
            Pattern.compile("[-+]?(\\d{1,20}([.,]\\d{1,20})?|\\.\\d{1,20})(e[-+]?\\d{1,2})?");

    /** 2,500 and 2.000 are thousands in one country and small numbers in the next. */
    private static final Pattern AMBIGUOUS = Pattern.compile("[-+]?[1-9]\\d{0,2}(,\\d{3}|\\.000)");

    /** In a list, 1,300 is likelier to be one number than two, and 100,200 the other way round. */
    private static final Pattern THOUSANDS = Pattern.compile("(?<!\\d)[1-9]\\d?,\\d{3}(?!\\d)");

    /** A spreadsheet saves the two values in its user's language. */
    private static final Pattern TRUE =
            Pattern.compile("true|wahr|vrai|verdadero|verdadeiro|vero|waar|sant|sand|sann|tosi|prawda|pravda|истина");

    private static final Pattern FALSE =
            Pattern.compile("false|falsch|faux|falso|onwaar|falskt|falsk|usann|epätosi|fałsz|nepravda|ложь");

    private ValueNormalizers() {}

    /** A list may come as text, with or without its brackets, since Tiled and spreadsheets have nothing else. */
    static ValueNormalizer listOrTextOf(ValueNormalizer normalizer) {
        ValueNormalizer list = listOf(normalizer);
        return (value, path, faults) ->
                list.normalize(value instanceof String text ? parseList(text, path, faults) : value, path, faults);
    }

    static ValueNormalizer listOf(ValueNormalizer normalizer) {
        return (value, path, faults) -> {
            if (!(value instanceof List<?> entries)) {
                return value;
            }
            List<@Nullable Object> normalized = new ArrayList<>();
            for (Object entry : entries) {
                // A null is left for the rules to refuse.
                normalized.add(
                        entry == null
                                ? null
                                : normalizer.normalize(entry, path + "[" + normalized.size() + "]", faults));
            }
            return normalized;
        };
    }

    /** An {@code Integer} if the value is whole, however it is written. */
    static Object number(Object value) {
        Object number = value;
        if (value instanceof String text) {
            String digits = FileText.hyphenate(FileText.fold(text));
            if (DECIMAL.matcher(digits).matches() && !AMBIGUOUS.matcher(digits).matches()) {
                number = Double.valueOf(digits.replace(',', '.'));
            }
        }
        return Objects.requireNonNullElse(Numbers.whole(number), number);
    }

    static Object flag(Object value) {
        String word = value instanceof String text ? FileText.fold(text) : "";
        boolean isTrue = TRUE.matcher(word).matches();
        return isTrue || FALSE.matcher(word).matches() ? isTrue : value;
    }

    /** A list of words or numbers as one text, with commas between them. */
    private static Object joined(Object value) {
        return value instanceof List<?> entries
                        && entries.stream().allMatch(entry -> entry instanceof String || entry instanceof Integer)
                ? entries.stream().map(String::valueOf).collect(joining(", "))
                : value;
    }

    private static Object text(Object value, String path, List<Fault> faults) {
        if (!(value instanceof String text)) {
            return value instanceof Number ? number(value).toString() : value;
        }
        if (text.codePoints().anyMatch(letter -> letter == 0 || Character.getType(letter) == Character.SURROGATE)) {
            faults.add(new Fault(path, "Has a character that cannot be stored: a NUL, or half of a surrogate pair."));
        }
        return text.strip();
    }

    private static Object names(Object value, String path, List<Fault> faults) {
        if (!(value instanceof String text)) {
            return value;
        }
        Map<String, Object> names = new LinkedHashMap<>();
        for (String entry : NEXT_NAME.split(text.strip(), -1)) {
            Matcher name = ONE_NAME.matcher(entry);
            if (!name.matches() || names.put(name.group(1), name.group(2).strip()) != null) {
                faults.add(new Fault(path, "Give each language once, with its name, as in de: Garten, fr: Jardin."));
                return Map.of();
            }
        }
        return names;
    }

    private static Object row(Object value) {
        if (value instanceof String cells) {
            return TextSplitter.list(FileText.fold(cells), ' ').stream()
                    .map(TileWordNormalizer::cell)
                    .collect(joining(" "));
        }
        if (value instanceof List<?> cells
                && cells.stream().allMatch(cell -> cell instanceof String || cell instanceof Number)) {
            return cells.stream()
                    .map(cell -> TileWordNormalizer.cell(cell.toString()))
                    .collect(joining(" "));
        }
        return value;
    }

    private static Object parseList(String text, String path, List<Fault> faults) {
        boolean bracketed = text.strip().startsWith("[");
        if (!bracketed && THOUSANDS.matcher(text).find()) {
            faults.add(new Fault(
                    path,
                    "A comma in " + SpellingHints.quote(text)
                            + " may mark thousands or part two numbers. Take it out, or put a space after it."));
        }
        try {
            return LenientJsonParser.parse(bracketed ? text : "[" + text + "]");
        } catch (Problem notAList) {
            return text;
        }
    }
}
