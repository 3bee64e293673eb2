package dev.gemfall.client.admin.language;

import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.shared.api.model.LanguageSummary;
import dev.gemfall.client.shared.platform.Element;

/** How far a language is translated. A text that was uploaded in English does not count as done. */
record TranslationProgress(LanguageSummary language) {
    int done() {
        return language.texts() - language.missing() - language.unchanged();
    }

    String percent() {
        return NumberFormat.percent((double) done() / language.texts());
    }

    boolean isOffered() {
        return language.builtIn() || language.uploaded() > 0;
    }

    /** Such as "50 missing, 12 same as English". */
    String rest() {
        String missing =
                language.missing() == 0 ? "Nothing missing" : NumberFormat.whole(language.missing()) + " missing";
        return language.unchanged() == 0
                ? missing
                : missing + ", " + NumberFormat.whole(language.unchanged()) + " same as English";
    }

    /** Fills the {@code progress}, the {@code .percent} and the {@code .rest} under an element. */
    void showIn(Element place) {
        place.find("progress").setAttribute("max", String.valueOf(language.texts()));
        place.find("progress").setAttribute("value", String.valueOf(done()));
        place.find(".percent").setText(percent());
        place.find(".rest").setText(rest());
    }
}
