package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.shared.platform.Rectangle;

/**
 * What stars can be spent on next: a task, or after the last area the star chest.
 *
 * @param missing how many more stars the player needs for it
 * @param place in the stage's units
 */
record StarGoal(String id, String name, String sprite, int cost, int missing, Rectangle place) {
    boolean isAffordable() {
        return missing == 0;
    }
}
