/** The log of what admins have done. */
@NullMarked
package dev.gemfall.client.admin.page.audit;

import org.jspecify.annotations.NullMarked;
