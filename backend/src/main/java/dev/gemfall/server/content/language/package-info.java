/** The game's messages and names in the languages that it comes with, and in those that an admin has uploaded. */
@NullMarked
package dev.gemfall.server.content.language;

import org.jspecify.annotations.NullMarked;
