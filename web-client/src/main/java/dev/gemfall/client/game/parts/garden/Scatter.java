package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.platform.Element;
import java.util.List;

/** Dust and sparkles, which the style sheet places and moves by their angle, order and size. */
final class Scatter {
    /** The golden angle, in degrees, which spreads any number of them evenly. */
    private static final int TURN = 137;

    private Scatter() {}

    static void fill(Ui ui, Element holder, List<String> sprites, int count) {
        for (int index = 0; index < count; index++) {
            Element speck = ui.theme().addSprite(holder, sprites.get(index % sprites.size()), "");
            speck.setStyle("--angle", index * TURN + "deg");
            speck.setStyle("--order", String.valueOf(index));
            speck.setStyle("--size", String.valueOf(index * 3 % 5));
        }
    }
}
