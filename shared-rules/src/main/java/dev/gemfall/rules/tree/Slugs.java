package dev.gemfall.rules.tree;

import java.util.List;

/** Makes the part of an id that comes from a name, in the same way on the server and on the admin's site. */
public final class Slugs {
    /** Plain letters, and after the space those that they stand for. The browser's Java has no Normalizer. */
    private static final List<String> PLAIN = List.of(
            "a àáâãäåāăąǎǟǡǻȁȃȧḁạảấầẩẫậắằẳẵặ",
            "ae æǽǣ",
            "b ḃḅḇ",
            "c çćĉċčḉ",
            "d ďḋḍḏḑḓđð",
            "e èéêëēĕėęěȅȇȩḕḗḙḛḝẹẻẽếềểễệə",
            "f ḟ",
            "g ĝğġģǧǵḡ",
            "h ĥȟḣḥḧḩḫẖħ",
            "i ìíîïĩīĭįǐȉȋḭḯỉịı",
            "ij ĳ",
            "j ĵǰ",
            "k ķǩḱḳḵ",
            "l ĺļľḷḹḻḽłŀ",
            "m ḿṁṃ",
            "n ñńņňǹṅṇṉṋŋ",
            "o òóôõöōŏőơǒǫǭȍȏȫȭȯȱṍṏṑṓọỏốồổỗộớờởỡợø",
            "oe œ",
            "p ṕṗ",
            "r ŕŗřȑȓṙṛṝṟ",
            "s śŝşšșṡṣṥṧṩ",
            "ss ß",
            "t ţťțṫṭṯṱẗŧ",
            "th þ",
            "u ùúûüũūŭůűųưǔǖǘǚǜȕȗṳṵṷṹṻụủứừửữự",
            "v ṽṿ",
            "w ŵẁẃẅẇẉẘ",
            "x ẋẍ",
            "y ýÿŷȳẏẙỳỵỷỹ",
            "z źżžẑẓẕ");

    private Slugs() {}

    /** Such as {@code fruchte-susses} for "früchte &amp; süßes". The name is in lower case. */
    public static String of(String name, int longest) {
        StringBuilder words = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            words.append(plain(name.charAt(i)));
        }
        String slug = String.join("-", TextSplitter.list(words.toString(), ' '));
        return slug.substring(0, Math.min(slug.length(), longest));
    }

    /** Empty for an accent by itself or an apostrophe, and a space for all that parts words. */
    private static String plain(char letter) {
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            return String.valueOf(letter);
        }
        if ((letter >= 0x300 && letter <= 0x36F) || letter == '\'' || letter == '’') {
            return "";
        }
        for (String letters : PLAIN) {
            int space = letters.indexOf(' ');
            if (letters.indexOf(letter, space + 1) > 0) {
                return letters.substring(0, space);
            }
        }
        return " ";
    }
}
