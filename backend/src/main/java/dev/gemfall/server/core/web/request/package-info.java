/** What routes share: paths, the caller, paging, versions, and checks of a request's body and parameters. */
@NullMarked
package dev.gemfall.server.core.web.request;

import org.jspecify.annotations.NullMarked;
