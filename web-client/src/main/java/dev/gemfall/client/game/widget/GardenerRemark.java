package dev.gemfall.client.game.widget;

import dev.gemfall.client.game.widget.Gardener.Mood;
import dev.gemfall.client.shared.skin.Translations;

/** What the gardener says unasked. Each has several lines, under the keys {@code gardener.TOPIC.1} and so on. */
public enum GardenerRemark {
    GREETING("greeting", Mood.WAVE),
    HARD_LEVEL("hardLevel", Mood.TEACH),
    GIFTS("gifts", Mood.CHEER),
    CHAIN("chain", Mood.HAPPY),
    LONG_CHAIN("longChain", Mood.WOW),
    HUGE_CHAIN("hugeChain", Mood.CHEER),
    COMBINATION("combination", Mood.WOW),
    QUICK_MERGES("quickMerges", Mood.WOW),
    NEARLY_THERE("nearlyThere", Mood.TEACH),
    LAST_MOVES("lastMoves", Mood.WORRIED),
    LAST_SECONDS("lastSeconds", Mood.WORRIED),
    WIN("win", Mood.HAPPY),
    PERFECT_WIN("perfectWin", Mood.CHEER),
    NARROW_WIN("narrowWin", Mood.WOW),
    NEAR_MISS("nearMiss", Mood.WORRIED),
    LOSS("loss", Mood.TEACH);

    final Mood mood;
    private final String prefix;

    GardenerRemark(String topic, Mood mood) {
        this.mood = mood;
        prefix = "gardener." + topic + ".";
    }

    public static GardenerRemark ofWin(int stars) {
        return stars == 3 ? PERFECT_WIN : WIN;
    }

    String anyLine(Translations messages) {
        int lines = 1;
        while (messages.has(prefix + (lines + 1))) {
            lines++;
        }
        return messages.text(prefix + (1 + (int) (Math.random() * lines)));
    }
}
