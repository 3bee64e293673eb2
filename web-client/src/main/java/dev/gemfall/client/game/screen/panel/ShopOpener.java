package dev.gemfall.client.game.screen.panel;

import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.platform.Element;
import java.util.function.Consumer;

/** Opens the shop over a game. */
public interface ShopOpener {
    /** {@code restocked} gets the player anew whenever the shop has loaded them. */
    Element open(Consumer<Profile> restocked);
}
