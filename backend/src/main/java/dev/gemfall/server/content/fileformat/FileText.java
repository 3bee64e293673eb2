package dev.gemfall.server.content.fileformat;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Text as editors and spreadsheets save it. */
final class FileText {
    /** What Excel and older Windows editors save unless told otherwise. */
    private static final Charset WINDOWS = Charset.forName("windows-1252");

    private static final Pattern CONTROL = Pattern.compile("[\\x00-\\x08\\x0E-\\x1F]");
    private static final Pattern LINE_END = Pattern.compile("\\r\\n?");
    private static final Pattern DASH = Pattern.compile("[\\p{Pd}−]");
    private static final Pattern SPACES = Pattern.compile("[\\h\\v]+");

    private FileText() {}

    /** The text of a file, with no byte order mark, and a line feed at each line's end. */
    static String decode(byte[] file) {
        return clean(unicode(file).orElseGet(() -> new String(file, WINDOWS)));
    }

    /** As {@link #decode}, for text in any script, where a guess at an older encoding would garble every letter. */
    static String decodeUnicode(byte[] file) {
        return clean(unicode(file)
                .orElseThrow(() -> BadFileProblems.because(
                        "The file is in an encoding that cannot be told for sure. Save it as UTF-8.")));
    }

    private static String clean(String characters) {
        String text = characters.replace("\uFEFF", "");
        if (text.isBlank()) {
            throw BadFileProblems.because("The file is empty.");
        }
        if (CONTROL.matcher(text).find()) {
            throw BadFileProblems.ofOtherFormat(
                    "It is not text. If it is a workbook, save it as .xlsx, with no password.");
        }
        return LINE_END.matcher(text).replaceAll("\n");
    }

    /** In lower case, with one plain space between words and none around them. */
    static String fold(String text) {
        return SPACES.matcher(text).replaceAll(" ").strip().toLowerCase(Locale.ROOT);
    }

    /** Undoes the dashes and minus signs that word processors put in place of hyphens. */
    static String hyphenate(String text) {
        return DASH.matcher(text).replaceAll("-");
    }

    /** By a fixed rule: charset detectors go by the frequency of letters, and take a short "Süß" for another script. */
    private static Optional<String> unicode(byte[] file) {
        // UTF-16 opens with its mark, or else with a character of which one byte is 0.
        if (file.length >= 2 && (file[0] == 0 || (file[0] == (byte) 0xFE && file[1] == (byte) 0xFF))) {
            return Optional.of(new String(file, UTF_16BE));
        }
        if (file.length >= 2 && (file[1] == 0 || (file[0] == (byte) 0xFF && file[1] == (byte) 0xFE))) {
            return Optional.of(new String(file, UTF_16LE));
        }
        try {
            return Optional.of(UTF_8.newDecoder().decode(ByteBuffer.wrap(file)).toString());
        } catch (CharacterCodingException notUtf8) {
            return Optional.empty();
        }
    }
}
