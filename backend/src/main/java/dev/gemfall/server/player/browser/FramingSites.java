package dev.gemfall.server.player.browser;

import dev.gemfall.server.core.process.StartupFailure;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** The sites that may show the game in a frame. Nothing but the game's own page can ever be framed. */
@Component
public class FramingSites {
    static final String SETTING = "gemfall.frame-ancestors";

    private static final Set<String> GAME_PAGES = Set.of("/", "/index.html");

    /** A wildcard stands only for a port, or for the subdomains of a name that has a dot itself. */
    private static final Pattern SITE = Pattern.compile(
            "https?://(\\*\\.[a-z0-9-]+\\.)?[a-z0-9-]+(\\.[a-z0-9-]+)*(:\\d{1,5}|:\\*)?", Pattern.CASE_INSENSITIVE);

    private final List<String> sites;

    FramingSites(@Value("${" + SETTING + "}") List<String> sites) {
        this.sites = List.copyOf(sites);
        for (String site : sites) {
            if (!SITE.matcher(site).matches()) {
                throw new StartupFailure(
                        SETTING + " has \"" + site + "\", which is not a site's origin.",
                        "Give a scheme and a host with no path, as in https://portal.example or https://*.portal.example.");
            }
        }
    }

    List<String> sites() {
        return sites;
    }

    boolean areAny() {
        return !sites.isEmpty();
    }

    boolean mayFrame(String path) {
        return areAny() && GAME_PAGES.contains(path);
    }
}
