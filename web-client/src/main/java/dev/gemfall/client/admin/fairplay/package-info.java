/** Judging scores, and taking them or their players out of the ranks. */
@NullMarked
package dev.gemfall.client.admin.fairplay;

import org.jspecify.annotations.NullMarked;
