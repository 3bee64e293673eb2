/** The record of all that admins change. */
@NullMarked
package dev.gemfall.server.core.audit;

import org.jspecify.annotations.NullMarked;
