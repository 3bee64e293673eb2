package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.parts.PartRuntime;
import dev.gemfall.client.game.shell.PartLibrary;
import dev.gemfall.client.shared.platform.browser.BrowserParts;
import dev.gemfall.client.shared.platform.browser.BrowserPlatform;

/** The entry point of {@code parts/garden/script.js}. */
public final class GardenMain {
    private GardenMain() {}

    public static void main(String[] arguments) {
        BrowserParts.register(PartLibrary.GARDEN, new PartRuntime(BrowserPlatform.platform(), GardenMain::show));
    }

    private static void show(PartContext context, String view, String argument) {
        switch (view) {
            case "garden" -> new GardenScreen(context, argument).start();
            case "map" -> new GardenButton(context).start();
            case "won" -> new NextTaskCard(context).load();
            case "faces" -> new FacePanel(context).start();
            default -> throw new IllegalArgumentException(view);
        }
    }
}
