package dev.gemfall.client.admin.calendar;

import java.util.Locale;

/** The kinds of thing on the calendar. */
enum CalendarKind {
    QUEST("Quest", "quests", "Prizes at milestones of wins, stars or things cleared"),
    CUP("Cup", "trophy", "Groups of up to 50 compete, and places pay"),
    SALE("Sale", "sale", "Lower prices in the shop for a while"),
    OFFER("Offer", "bundle", "A shop item for a while, or only so often"),
    CODE("Code", "ticket", "A word that gives something to whoever types it"),
    GIFT("Gift or news", "gift", "A message in every player's inbox"),
    RELEASE("Level release", "mode-match", "A draft that is published at a time");

    final String title;
    final String sprite;
    final String description;

    CalendarKind(String title, String sprite, String description) {
        this.title = title;
        this.sprite = sprite;
        this.description = description;
    }

    static CalendarKind named(String word) {
        return valueOf(word.toUpperCase(Locale.ROOT));
    }

    /** As the API names it. */
    String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
