/** Completes the OpenAPI document that springdoc derives from the routes. docs/openapi.json is its copy. */
@NullMarked
package dev.gemfall.server.core.openapi;

import org.jspecify.annotations.NullMarked;
