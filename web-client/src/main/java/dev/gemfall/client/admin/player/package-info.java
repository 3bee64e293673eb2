/** Finding a player, seeing what they have and have done, and acting on their account. */
@NullMarked
package dev.gemfall.client.admin.player;

import org.jspecify.annotations.NullMarked;
