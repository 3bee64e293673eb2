/** The routes by which players see events and admins plan them, and the work that runs by the clock. */
@NullMarked
package dev.gemfall.server.liveops.calendar;

import org.jspecify.annotations.NullMarked;
