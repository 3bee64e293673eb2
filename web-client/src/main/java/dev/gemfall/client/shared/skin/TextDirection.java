package dev.gemfall.client.shared.skin;

/**
 * The style sheet gives each text the direction of its first letter. These invisible marks keep a name in another
 * script from deciding that, or from moving the numbers and punctuation beside it.
 */
final class TextDirection {
    static final String RIGHT_TO_LEFT_MARK = String.valueOf((char) 0x200F);

    private static final char FIRST_STRONG_ISOLATE = 0x2068;
    private static final char END_OF_ISOLATE = 0x2069;

    private TextDirection() {}

    /** Whether it has a character of Hebrew, Arabic or a script between them in Unicode. */
    static boolean hasRightToLeft(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= 0x590 && text.charAt(i) <= 0x8FF) {
                return true;
            }
        }
        return false;
    }

    /** Words to put into a sentence. They stay as they are if both read from left to right. */
    static String isolated(String words, boolean sentenceIsRightToLeft) {
        return sentenceIsRightToLeft || hasRightToLeft(words) ? FIRST_STRONG_ISOLATE + words + END_OF_ISOLATE : words;
    }
}
