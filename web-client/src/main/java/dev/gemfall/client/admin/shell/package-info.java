/** The frame of the admin's site, and what all its pages use: requests, dialogs, tabs and notices. */
@NullMarked
package dev.gemfall.client.admin.shell;

import org.jspecify.annotations.NullMarked;
