package dev.gemfall.server.browser;

import com.microsoft.playwright.CDPSession;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** What a visitor's page receives over HTTP, in bytes on the wire: compressed, and with headers. */
final class Traffic {
    private final Map<String, String> urls = new HashMap<>();
    private final Map<String, Integer> bytes = new TreeMap<>();

    private Traffic(Visitor visitor) {
        CDPSession browser = visitor.page.context().newCDPSession(visitor.page);
        browser.on(
                "Network.requestWillBeSent",
                sent -> urls.put(
                        sent.get("requestId").getAsString(),
                        sent.getAsJsonObject("request").get("url").getAsString()));
        browser.on(
                "Network.loadingFinished",
                loaded -> bytes.merge(
                        urls.get(loaded.get("requestId").getAsString()),
                        loaded.get("encodedDataLength").getAsInt(),
                        Integer::sum));
        browser.send("Network.enable");
    }

    /** Takes a newcomer to where they can make their first move. */
    static Traffic ofFirstVisit(Visitor visitor) {
        Traffic traffic = new Traffic(visitor);
        visitor.page.navigate("/");
        visitor.page.tap(".title .play");
        visitor.awaitStillBoard();
        // A browser with windows also fetches these, to offer installing.
        visitor.page.evaluate("""
                async () => {
                    const manifest = await (await fetch(document.querySelector('link[rel=manifest]').href)).json();
                    await (await fetch(manifest.icons[0].src)).blob();
                }""");
        visitor.await(() -> traffic.bytesOf("/icons/") > 0);
        return traffic;
    }

    int total() {
        return bytesOf("");
    }

    /** Of the URLs that have this in them. */
    int bytesOf(String part) {
        return bytes.entrySet().stream()
                .filter(file -> file.getKey().contains(part))
                .mapToInt(Map.Entry::getValue)
                .sum();
    }

    @Override
    public String toString() {
        return bytes.toString();
    }
}
