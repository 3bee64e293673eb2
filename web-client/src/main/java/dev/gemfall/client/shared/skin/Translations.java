package dev.gemfall.client.shared.skin;

import dev.gemfall.client.shared.platform.JsonValue;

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
        return has("name." + name) ? texts.text("name." + name) : name;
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
