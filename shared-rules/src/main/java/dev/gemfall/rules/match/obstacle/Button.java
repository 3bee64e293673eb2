package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.kind.Fragile;
import dev.gemfall.rules.match.kind.Trait;

/** Falls, and swaps with a gem that then matches. A touch or blast removes it. */
public final class Button extends Fragile {
    public Button() {
        super("button", "button", Trait.FALLS, Trait.SWAPS, Trait.BRITTLE);
    }
}
