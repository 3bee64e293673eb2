package dev.gemfall.client.admin.language;

import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.Dialogs;
import dev.gemfall.client.admin.shell.FaultList;
import dev.gemfall.client.admin.shell.ModalDialog;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.Lists;
import java.util.List;
import java.util.function.Consumer;

/** Asks which language to add. It stores nothing, since a language exists once it has a text. */
final class AddLanguageDialog {
    private final AdminApi api;
    private final LanguageDirectory directory;
    private final Consumer<String> chosen;
    private final ModalDialog dialog;
    private final Element fields;

    /** {@code chosen} gets the language's code. */
    AddLanguageDialog(AdminApi api, Dialogs dialogs, LanguageDirectory directory, Consumer<String> chosen) {
        this.api = api;
        this.directory = directory;
        this.chosen = chosen;
        dialog = dialogs.create("Add a language");
        fields = dialog.addContent("add-language");
    }

    void open(List<String> present) {
        for (String code : Lists.filter(LanguageDirectory.COMMON, common -> !present.contains(common))) {
            SmallWidgets.button(fields.find(".common"), "", directory.englishName(code), () -> chosen.accept(code));
        }
        directory.englishNames().forEach(name -> SmallWidgets.option(fields.find("datalist"), name, ""));
        dialog.submit("Continue", "primary", this::lookUp).open();
    }

    private void lookUp() {
        String typed = fields.find("input").value().trim();
        String code = directory.codeOf(typed);
        Element problems = fields.find(".problems");
        problems.setText("");
        if (code == null) {
            FaultList.alert(
                    problems, "bad", "No language is known as “" + typed + "”. Try its English name, or its code.");
        } else {
            dialog.sending(api.request(AdminRoutes.showLanguage(AdminApi.encode(code))))
                    .problemsIn(problems)
                    .send(report -> chosen.accept(report.language().code()));
        }
    }
}
