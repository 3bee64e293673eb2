/** The editor of a board. What a brush does to a level is plain logic, apart from the views that show it. */
@NullMarked
package dev.gemfall.client.admin.boardeditor;

import org.jspecify.annotations.NullMarked;
