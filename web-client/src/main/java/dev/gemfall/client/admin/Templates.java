package dev.gemfall.client.admin;

import dev.gemfall.client.platform.Desk;
import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.Network;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** Fetches each HTML file of templates once. */
final class Templates {
    private final Network network;
    private final Desk desk;
    private final Set<String> loaded = new HashSet<>();

    Templates(Network network, Desk desk) {
        this.network = network;
        this.desk = desk;
    }

    void load(String file, Runnable then, Consumer<Answer> failed) {
        if (loaded.contains(file)) {
            then.run();
            return;
        }
        network.send(new Network.Request("GET", "admin/" + file, null, null), response -> {
            if (response.status() != 200) {
                failed.accept(new Answer(response.status(), new Doc(null), ""));
            } else if (loaded.add(file)) {
                desk.addTemplates(response.body(), then);
            } else {
                then.run();
            }
        });
    }
}
