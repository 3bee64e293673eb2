/** Where an admin looks players up, and helps or bans them. */
@NullMarked
package dev.gemfall.server.backoffice.support;

import org.jspecify.annotations.NullMarked;
