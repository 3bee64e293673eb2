package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.ModalDialog;
import dev.gemfall.client.shared.api.model.AdminLevel;
import dev.gemfall.client.shared.api.model.NewLevel;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Asks for a name, and makes a draft of a document. */
final class NewLevelDialog {
    private NewLevelDialog() {}

    static void open(
            AdminApi api, ModalDialog dialog, String name, Map<String, Object> document, Consumer<AdminLevel> created) {
        Element fields = dialog.addContent("new-level");
        fields.find("[name=name]").setValue(name);
        dialog.openToSend(
                "Create", "primary", () -> api.request(AdminRoutes.createLevel(read(fields, document))), created);
    }

    private static NewLevel read(Element fields, Map<String, Object> document) {
        // The name comes first in the document.
        Map<String, Object> level = new LinkedHashMap<>(Map.of("name", ""));
        level.putAll(document);
        level.put("name", fields.find("[name=name]").value().trim());
        String id = fields.find("[name=id]").value().trim();
        return new NewLevel().id(id.isEmpty() ? null : id).level(new JsonValue(level));
    }
}
