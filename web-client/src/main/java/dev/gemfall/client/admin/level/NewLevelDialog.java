package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.shell.ModalDialog;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.LinkedHashMap;
import java.util.Map;

/** Asks for a name, makes a draft of a document, and opens it. */
final class NewLevelDialog {
    private NewLevelDialog() {}

    static void ask(PageContext visit, String title, String name, Map<String, Object> document) {
        Element fields = visit.build("new-level");
        fields.find("[name=name]").setValue(name);
        ModalDialog dialog = visit.dialog(title).content(fields);
        dialog.submit("Create", "primary", () -> {
            Map<String, Object> level = new LinkedHashMap<>(Map.of("name", ""));
            level.putAll(document);
            level.put("name", fields.find("[name=name]").value().trim());
            String id = fields.find("[name=id]").value().trim();
            Map<String, Object> request = TreeBuilder.of("id", id.isEmpty() ? null : id)
                    .and("level", level)
                    .build();
            dialog.sending(visit.api().post("levels").body(request))
                    .send(made -> visit.go(LevelsSection.ROUTE + made.body().text("id")));
        });
        dialog.open();
    }
}
