package dev.gemfall.client.admin.art;

import dev.gemfall.rules.tree.TextSplitter;
import java.util.List;

/** A name goes in a request's path, where some would be changed or refused before the server could say why. */
final class UrlSafeNames {
    private UrlSafeNames() {}

    static boolean canCarry(String name) {
        return name.chars().noneMatch(letter -> "\\%;?#".indexOf(letter) >= 0)
                && TextSplitter.split(name, '/').stream()
                        .noneMatch(part -> List.of("", ".", "..").contains(part.trim()));
    }
}
