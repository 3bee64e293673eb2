/** The HTTP client. The routes and their types are generated from docs/openapi.json. */
@NullMarked
package dev.gemfall.client.shared.api;

import org.jspecify.annotations.NullMarked;
