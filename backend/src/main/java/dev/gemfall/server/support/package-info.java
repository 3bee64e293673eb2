/** Where an admin looks players up, and helps or bans them. */
@NullMarked
package dev.gemfall.server.support;

import org.jspecify.annotations.NullMarked;
