package dev.gemfall.client.admin.page.art;

import dev.gemfall.rules.tree.Words;
import java.util.List;

/** A name goes in a request's path, where some would be changed or refused before the server could say why. */
final class Addresses {
    private Addresses() {}

    static boolean canCarry(String name) {
        return name.chars().noneMatch(letter -> "\\%;?#".indexOf(letter) >= 0)
                && Words.split(name, '/').stream()
                        .noneMatch(part -> List.of("", ".", "..").contains(part.trim()));
    }
}
