/** Makes a write safe to send again after its answer was lost. */
@NullMarked
package dev.gemfall.server.core.web.idempotency;

import org.jspecify.annotations.NullMarked;
