package dev.gemfall.client.shared.platform.browser;

import dev.gemfall.client.shared.platform.NumberRules;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

final class BrowserNumberRules implements NumberRules {
    private final JSObject digits;
    private final JSObject plurals;

    BrowserNumberRules(String language) {
        digits = intl("NumberFormat", language);
        plurals = intl("PluralRules", language);
    }

    @Override
    public String format(double number) {
        return call(digits, "format", number);
    }

    @Override
    public String pluralForm(int number) {
        return call(plurals, "select", number);
    }

    /** With the digits of the board and of all pictures, also where a language has its own. */
    @JSBody(
            params = {"kind", "language"},
            script = "return new Intl[kind](language, {numberingSystem: 'latn'});")
    private static native JSObject intl(String kind, String language);

    @JSBody(
            params = {"rules", "method", "number"},
            script = "return rules[method](number);")
    private static native String call(JSObject rules, String method, double number);
}
