/** Plays inputs on any level document for an admin, and stores nothing. */
@NullMarked
package dev.gemfall.server.backoffice.simulation;

import org.jspecify.annotations.NullMarked;
