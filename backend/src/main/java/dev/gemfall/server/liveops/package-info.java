/** What runs by the calendar: sales, quests and cups. */
@NullMarked
package dev.gemfall.server.liveops;

import org.jspecify.annotations.NullMarked;
