package dev.gemfall.client.embed;

import dev.gemfall.client.shared.board.painting.PieceSpriteNames;
import dev.gemfall.client.shared.skin.Skin;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Picks from the site's files what a board needs, as one JSON object. It runs while the script is compiled and is no
 * part of it, so regular expressions cost nothing here.
 */
public final class EmbeddedFileBundle implements Supplier<String> {
    static final String MANIFEST = "manifest";
    static final String WORDS = "words";
    static final String STYLE = "style";
    static final String FONT = "font";

    /** Each picture is under its URL. */
    @Override
    public String get() {
        String manifest = text("/static/" + Skin.MANIFEST);
        String words = found(
                "\"(browser\\.tooOld|board|board\\.[^\"]+|thing\\.[^\"]+)\": \".*\"", "/messages/game/en.json", ",");
        String style = found("(?m)^\\.unseen .*}$", "/static/style/base.css", "")
                + found("(?m)^\\.(board|cells) .*}$", "/static/style/play.css", "")
                + text("/embed/match-board.css");
        StringJoiner files = new StringJoiner(",", "{", "}")
                .add(quote(MANIFEST) + ":" + oneLine(manifest))
                .add(quote(WORDS) + ":{" + words + "}")
                .add(quote(STYLE) + ":" + quote(style))
                .add(quote(FONT) + ":"
                        + quote(Base64.getEncoder().encodeToString(bytes("/static/skin/gemfall-round.woff2"))));
        List<String> sprites = PieceSpriteNames.onAnyBoard();
        Pattern.compile("\"([^\"]+)\": \"(art/[^\"]+)\"")
                .matcher(manifest)
                .results()
                .filter(entry -> sprites.contains(entry.group(1)))
                .map(entry -> Skin.FOLDER + entry.group(2))
                .forEach(url -> files.add(quote(url) + ":" + quote(text("/static/" + url))));
        return files.toString();
    }

    private static String found(String pattern, String file, String separator) {
        return Pattern.compile(pattern)
                .matcher(text(file))
                .results()
                .map(MatchResult::group)
                .collect(Collectors.joining(separator));
    }

    private static String quote(String text) {
        return '"' + oneLine(text).replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    private static String oneLine(String text) {
        return text.replaceAll("\\s+", " ").replace("> <", "><");
    }

    private static String text(String file) {
        return new String(bytes(file), StandardCharsets.UTF_8);
    }

    private static byte[] bytes(String file) {
        try (InputStream content = Objects.requireNonNull(EmbeddedFileBundle.class.getResourceAsStream(file), file)) {
            return content.readAllBytes();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
