package dev.gemfall.server.content.asset;

import dev.gemfall.rules.tree.SpellingHints;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What one SVG may refer to: its own parts, and pictures and fonts that it has embedded. */
final class SvgReferenceCheck {
    private static final Pattern PICTURE = Pattern.compile("(?i)data:(image|img)/(png|jpe?g|gif|webp);base64,");
    private static final Pattern FONT = Pattern.compile("(?i)data:(font/|application/(x-)?font)");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:(\\p{XDigit}{1,6})\\s?)?");
    private static final Pattern URL = Pattern.compile("(?i)url\\(\\s*+['\"]?([^)'\"]*)");
    private static final Pattern OTHER_FETCH = Pattern.compile("(?i)(@import|image-set\\()[^;]{0,60}");

    /** Each embedded picture is decoded, and a few bytes of one can claim millions. */
    private static final int MOST_MEGAPIXELS = 64;

    private long pixels;

    void checkLink(String link) {
        String target = link.strip();
        Matcher picture = PICTURE.matcher(target);
        if (picture.lookingAt()) {
            checkEmbedded(target.substring(picture.end()));
        } else if (!target.isEmpty() && !target.startsWith("#")) {
            throw outside(target);
        }
    }

    /** For a style sheet, or the value of any attribute. */
    void checkStyle(String style) {
        String plain = ESCAPE.matcher(style).replaceAll(escape -> Matcher.quoteReplacement(unescape(escape.group(1))));
        Matcher other = OTHER_FETCH.matcher(plain);
        if (other.find()) {
            throw outside(other.group());
        }
        URL.matcher(plain)
                .results()
                .map(url -> url.group(1))
                .filter(url -> !FONT.matcher(url).lookingAt())
                .forEach(this::checkLink);
    }

    static BadMediaException outside(String target) {
        return new BadMediaException("The SVG refers to something outside itself: " + SpellingHints.quote(target)
                + ". Remove links, and embed pictures as PNG or JPEG.");
    }

    /** Only ASCII can spell a keyword. */
    private static String unescape(@Nullable String hex) {
        return hex == null ? "" : Character.toString(Math.min(Integer.parseInt(hex, 16), 0xFF));
    }

    private void checkEmbedded(String base64) {
        byte[] content;
        try {
            content = Base64.getMimeDecoder().decode(base64);
        } catch (IllegalArgumentException notBase64) {
            content = new byte[0];
        }
        MediaFormat format = RasterImageCheck.recognise(new HeaderByteReader(content))
                .orElseThrow(() -> new BadMediaException("A picture that is embedded in the SVG is damaged."));
        PictureSize size = RasterImageCheck.check(content, format);
        pixels += (long) size.width() * size.height();
        if (pixels > MOST_MEGAPIXELS * 1_000_000L) {
            throw new BadMediaException("The pictures that are embedded in the SVG have more than " + MOST_MEGAPIXELS
                    + " million pixels together.");
        }
    }
}
