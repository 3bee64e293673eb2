/** What an event is, and the rounds in which it runs. */
@NullMarked
package dev.gemfall.server.liveops.event;

import org.jspecify.annotations.NullMarked;
