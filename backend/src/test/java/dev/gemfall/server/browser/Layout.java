package dev.gemfall.server.browser;

import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.springframework.core.io.ClassPathResource;

/** Finds the controls and texts of a page that are clipped or overlap. {@code layout-faults.js} has the rules. */
final class Layout {
    private static final String SCRIPT = read("layout-faults.js");

    /** A viewport, and what a notch or the home bar covers at its edges. */
    private record Phone(int width, int height, int top, int sides, int bottom) {}

    private static final List<Phone> PHONES = List.of(
            new Phone(320, 568, 0, 0, 0),
            new Phone(390, 720, 0, 0, 0),
            new Phone(402, 780, 62, 0, 34),
            new Phone(740, 340, 0, 47, 21));

    private Layout() {}

    static List<?> faults(Page page) {
        return (List<?>) page.evaluate(SCRIPT);
    }

    /** Leaves the page at the size that it had. */
    static List<String> faultsOnPhones(Page page) {
        Phone before = new Phone(page.viewportSize().width, page.viewportSize().height, 0, 0, 0);
        CDPSession devTools = page.context().newCDPSession(page);
        List<String> faults = new ArrayList<>();
        for (Phone phone : PHONES) {
            resize(page, devTools, phone);
            faults(page).forEach(fault -> faults.add(phone.width + "×" + phone.height + ": " + fault));
        }
        resize(page, devTools, before);
        devTools.detach();
        return faults;
    }

    private static void resize(Page page, CDPSession devTools, Phone phone) {
        JsonObject insets = new JsonObject();
        insets.addProperty("top", phone.top);
        insets.addProperty("left", phone.sides);
        insets.addProperty("right", phone.sides);
        insets.addProperty("bottom", phone.bottom);
        JsonObject arguments = new JsonObject();
        arguments.add("insets", insets);
        devTools.send("Emulation.setSafeAreaInsetsOverride", arguments);
        page.setViewportSize(phone.width, phone.height);
        // What a script lays out follows a resize within the next frame.
        page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))");
    }

    private static String read(String resource) {
        try {
            return new ClassPathResource(resource).getContentAsString(StandardCharsets.UTF_8);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
