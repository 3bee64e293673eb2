/** What coins buy, and the object sets that a player owns. */
@NullMarked
package dev.gemfall.server.shop;

import org.jspecify.annotations.NullMarked;
