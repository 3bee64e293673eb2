package dev.gemfall.client.admin.language;

import dev.gemfall.client.admin.form.AdminLinks;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.shared.api.model.LanguageSummary;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.Lists;
import java.util.Comparator;
import java.util.List;

/** {@code #/languages} lists the languages that players can choose, and {@code #/languages/fr} is the page of one. */
public final class LanguagesPage {
    static final String ROUTE = "/languages";

    private LanguagesPage() {}

    public static void open(PageContext context) {
        if (context.argument().isEmpty()) {
            context.api().request(AdminRoutes.listLanguages()).send(list -> show(context, list.items()));
        } else {
            LanguagePage.open(context, context.argument());
        }
    }

    private static void show(PageContext context, List<LanguageSummary> languages) {
        Element page = context.show("languages-page");
        languages.stream()
                .sorted(Comparator.comparing(LanguageSummary::englishName))
                .forEach(language -> fill(page.find(".languages").append(context.build("language-row")), language));
        List<String> present = Lists.map(languages, LanguageSummary::code);
        page.find(".add")
                .on(
                        "click",
                        () -> new AddLanguageDialog(
                                        context.api(),
                                        context.dialogs(),
                                        new LanguageDirectory(context::languageName),
                                        code -> context.go(ROUTE + "/" + code))
                                .open(present));
    }

    private static void fill(Element row, LanguageSummary language) {
        row.find("a").setAttribute("href", AdminLinks.language(language.code()));
        row.find("b").setText(language.englishName());
        row.find("bdi").setText(language.name());
        row.find("bdi").setAttribute("lang", language.code());
        row.find("code").setText(language.code());
        row.find(".built-in").setHidden(!language.builtIn());
        new TranslationProgress(language).showIn(row);
    }
}
