/** The garden that players build with their stars: its areas, tasks and chests, and their pictures. */
@NullMarked
package dev.gemfall.client.admin.garden;

import org.jspecify.annotations.NullMarked;
