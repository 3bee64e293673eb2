package dev.gemfall.client.shared.skin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The typeface's build divides the characters of its source between two files by the style sheet's range. */
class TypefaceTest {
    private static final Path SOURCE = Path.of("src/main/font/gemfall-round.sfd");
    private static final Path SITE = Path.of("src/main/resources/static");

    @Test
    void theExtendedFileHasAllThatIsDrawnBeyondFourLanguages() throws IOException {
        Set<String> drawn = drawn();
        Set<String> basic = characters(IntStream.concat(
                IntStream.rangeClosed(' ', '~'),
                "\u00a0¡¿«»‘’“”„–—…·×¨´¸ˆ˜ıßÀÁÂÄÆÇÈÉÊËÌÍÎÏÑÒÓÔÖŒÙÚÛÜŸàáâäæçèéêëìíîïñòóôöœùúûüÿ".chars()));

        assertThat(drawn).containsAll(basic);
        assertThat(extended())
                .hasSameElementsAs(
                        drawn.stream().filter(letter -> !basic.contains(letter)).toList());
    }

    @Test
    void aNewcomerInEnglishOrGermanFetchesOnlyTheBasicFile() throws IOException {
        for (String file : Set.of("index.html", "../messages/game/en.json", "../messages/game/de.json")) {
            assertThat(characters(Files.readString(SITE.resolve(file)).codePoints()))
                    .as(file)
                    .doesNotContainAnyElementsOf(extended());
        }
    }

    private static Set<String> drawn() throws IOException {
        return characters(
                matches("(?m)^Encoding: \\d+ (\\d+) ", SOURCE).mapToInt(glyph -> Integer.parseInt(glyph.group(1))));
    }

    private static Set<String> extended() throws IOException {
        return characters(matches("U\\+(\\w+)(?:-(\\w+))?", SITE.resolve("style/typeface.css"))
                .flatMapToInt(range -> IntStream.rangeClosed(
                        Integer.parseInt(range.group(1), 16),
                        Integer.parseInt(Objects.requireNonNullElse(range.group(2), range.group(1)), 16))));
    }

    private static Stream<MatchResult> matches(String pattern, Path file) throws IOException {
        return Pattern.compile(pattern).matcher(Files.readString(file)).results();
    }

    private static Set<String> characters(IntStream codePoints) {
        return codePoints.mapToObj(Character::toString).collect(Collectors.toSet());
    }
}
