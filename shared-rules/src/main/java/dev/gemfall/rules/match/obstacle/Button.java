package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.kind.FragilePiece;
import dev.gemfall.rules.match.kind.KindTrait;

/** Falls, and swaps with a gem that then matches. A touch or blast removes it. */
public final class Button extends FragilePiece {
    public Button() {
        super("button", "button", KindTrait.FALLS, KindTrait.SWAPS, KindTrait.BRITTLE);
    }
}
