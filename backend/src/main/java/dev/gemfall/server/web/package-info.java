/** What every route shares: problems, limits, paging, idempotency, and serving the site. */
@NullMarked
package dev.gemfall.server.web;

import org.jspecify.annotations.NullMarked;
