package dev.gemfall.client.admin.shell;

import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.platform.AdminPlatform;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.Network;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Fetches each HTML file of templates once. */
final class TemplateLoader {
    private final Network network;
    private final AdminPlatform browser;
    private final Set<String> loaded = new HashSet<>();

    TemplateLoader(Network network, AdminPlatform browser) {
        this.network = network;
        this.browser = browser;
    }

    void load(String file, Runnable then, Consumer<ApiResponse<?>> failed) {
        if (loaded.contains(file)) {
            then.run();
            return;
        }
        network.send(new Network.Request("GET", "admin/" + file, Map.of(), null, null, 15), response -> {
            if (response.status() != 200) {
                failed.accept(new ApiResponse<>(response.status(), new JsonValue(null), "", json -> json));
            } else if (loaded.add(file)) {
                browser.addTemplates(response.body(), then);
            } else {
                then.run();
            }
        });
    }
}
