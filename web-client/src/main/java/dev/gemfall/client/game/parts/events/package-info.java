/** The part with the shop, quests, cups, the inbox, the daily reward and the form for codes. */
@NullMarked
package dev.gemfall.client.game.parts.events;

import org.jspecify.annotations.NullMarked;
