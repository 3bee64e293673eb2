/** The shell of the admin's site: signing in, routes, requests, notices and dialogs. A page works through a Visit. */
@NullMarked
package dev.gemfall.client.admin;

import org.jspecify.annotations.NullMarked;
