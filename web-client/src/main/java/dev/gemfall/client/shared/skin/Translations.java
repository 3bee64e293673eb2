package dev.gemfall.client.shared.skin;

import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.NumberRules;
import java.util.List;

/** The player's text in one language. */
public record Translations(JsonValue texts, NumberRules numbers) {
    private static final List<String> EXACT_FORMS = List.of("zero", "one", "two");

    public boolean has(String key) {
        return texts.raw(key) != null;
    }

    /** The text with {0}, {1}… filled in. If the first value is a number, it chooses the text's plural form. */
    public String text(String key, Object... values) {
        String form = values.length > 0 && values[0] instanceof Integer count ? formFor(key, count) : key;
        String text = has(form) ? texts.text(form) : key;
        boolean rightToLeft = TextDirection.hasRightToLeft(text);
        for (int i = values.length - 1; i >= 0; i--) {
            String value = values[i] instanceof Integer number
                    ? number(number)
                    : TextDirection.isolated(values[i].toString(), rightToLeft);
            text = text.replace("{" + i + "}", value);
        }
        return rightToLeft ? TextDirection.RIGHT_TO_LEFT_MARK + text : text;
    }

    /** The reason for an entry of the ledger. An admin's own words follow a colon. */
    public String reason(String reason) {
        int colon = reason.indexOf(':');
        String key = "reason." + (colon < 0 ? reason : reason.substring(0, colon));
        return has(key) ? text(key) + (colon < 0 ? "" : reason.substring(colon)) : reason;
    }

    public String number(int number) {
        return numbers.format(number);
    }

    /** A form without the number, such as "One move left", is not for 21, which in some languages has the same form. */
    private String formFor(String key, int count) {
        String exact = count >= 0 && count < EXACT_FORMS.size() ? key + "." + EXACT_FORMS.get(count) : "";
        if (has(exact)) {
            return exact;
        }
        String form = key + "." + numbers.pluralForm(count);
        return !form.endsWith(".other") && texts.text(form).contains("{0}") ? form : key;
    }
}
