/** The admin's pages other than those of levels, a package each, and here the forms and pictures that they share. */
@NullMarked
package dev.gemfall.client.admin.form;

import org.jspecify.annotations.NullMarked;
