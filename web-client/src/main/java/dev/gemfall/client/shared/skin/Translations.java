package dev.gemfall.client.shared.skin;

import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.tree.Numbers;

/** The player's text in one language. */
public record Translations(JsonValue texts) {

    public boolean has(String key) {
        return texts.raw(key) != null;
    }

    /** The text with {0}, {1}… filled in. If the first value is 1, a text under {@code key.one} is preferred. */
    public String text(String key, Object... values) {
        boolean singular = values.length > 0 && values[0].equals(1) && has(key + ".one");
        String text = has(key) ? texts.text(singular ? key + ".one" : key) : key;
        for (int i = values.length - 1; i >= 0; i--) {
            text = text.replace(
                    "{" + i + "}", values[i] instanceof Integer number ? number(number) : values[i].toString());
        }
        return text;
    }

    /** The name of a level, a chapter or a shop item: translated if it is one of ours, and otherwise as its admin wrote it. */
    public String name(String name) {
        String stem = has("name." + name) ? name : withoutNumber(name);
        return has("name." + stem) ? texts.text("name." + stem) + name.substring(stem.length()) : name;
    }

    /** "Pond" for "Pond 2", and any name that does not end in a number as it is. */
    public static String withoutNumber(String name) {
        int space = name.lastIndexOf(' ');
        return space > 0 && Numbers.parse(name.substring(space + 1)) > 0 ? name.substring(0, space) : name;
    }

    /** The reason for an entry of the ledger. An admin's own words follow a colon. */
    public String reason(String reason) {
        int colon = reason.indexOf(':');
        String key = "reason." + (colon < 0 ? reason : reason.substring(0, colon));
        return has(key) ? text(key) + (colon < 0 ? "" : reason.substring(colon)) : reason;
    }

    /** With its thousands set apart. */
    public String number(int number) {
        StringBuilder digits = new StringBuilder(Integer.toString(number));
        for (int place = digits.length() - 3; place > (number < 0 ? 1 : 0); place -= 3) {
            digits.insert(place, texts.text("thousands"));
        }
        return digits.toString();
    }
}
