/** What players own, and what it costs. */
@NullMarked
package dev.gemfall.server.economy;

import org.jspecify.annotations.NullMarked;
