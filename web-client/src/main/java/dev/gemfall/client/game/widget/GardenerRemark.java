package dev.gemfall.client.game.widget;

import dev.gemfall.client.game.widget.Gardener.Mood;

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
    SPARE_MOVES("spareMoves", Mood.CHEER),
    SPARE_TIME("spareTime", Mood.CHEER),
    NARROW_WIN("narrowWin", Mood.WOW),
    NEAR_MISS("nearMiss", Mood.WORRIED),
    LOSS("loss", Mood.TEACH);

    final Mood mood;
    final String key;

    GardenerRemark(String topic, Mood mood) {
        this.mood = mood;
        key = "gardener." + topic;
    }

    public static GardenerRemark ofWin(int stars) {
        return stars == 3 ? PERFECT_WIN : WIN;
    }
}
