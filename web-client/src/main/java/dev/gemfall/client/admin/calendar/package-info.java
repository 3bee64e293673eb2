/** What runs by the calendar: quests, cups, sales, offers, codes, gifts and the release of levels. */
@NullMarked
package dev.gemfall.client.admin.calendar;

import org.jspecify.annotations.NullMarked;
