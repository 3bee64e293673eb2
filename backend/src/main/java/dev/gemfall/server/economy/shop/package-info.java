/** What coins buy, and the object sets that a player owns. */
@NullMarked
package dev.gemfall.server.economy.shop;

import org.jspecify.annotations.NullMarked;
