/** The endless road: chapters of generated levels, which the server adds as players near the end of the list. */
@NullMarked
package dev.gemfall.server.content.road;

import org.jspecify.annotations.NullMarked;
