package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.parts.PartRuntime;
import dev.gemfall.client.game.shell.PartLibrary;
import dev.gemfall.client.game.shell.WinSummary;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.client.shared.platform.Storage;
import dev.gemfall.client.shared.platform.browser.BrowserParts;
import dev.gemfall.client.shared.platform.browser.BrowserPlatform;

/** The entry point of {@code parts/garden/script.js}. */
public final class GardenMain {
    private final GreetingCounter greetings;
    private Arrival arrival = Arrival.PLAIN;

    private GardenMain(Storage storage) {
        greetings = new GreetingCounter(storage);
    }

    public static void main(String[] arguments) {
        Platform platform = BrowserPlatform.platform();
        BrowserParts.register(PartLibrary.GARDEN, new PartRuntime(platform, new GardenMain(platform.storage())::show));
    }

    /** An arrival holds only for the very next view, since the player may have turned back on the way. */
    private void show(PartContext context, String view, String argument) {
        Arrival present = arrival;
        arrival = Arrival.PLAIN;
        switch (view) {
            case "garden" -> new GardenScreen(context, argument, present, greetings).start();
            case "map" -> new GardenButton(context).start();
            case "won" -> new NextTaskCard(context, WinSummary.parse(argument), next -> arrival = next).load();
            case "faces" -> new FacePanel(context).start();
            default -> throw new IllegalArgumentException(view);
        }
    }
}
