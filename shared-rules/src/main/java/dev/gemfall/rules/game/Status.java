package dev.gemfall.rules.game;

/** How a game stands. */
public enum Status {
    PLAYING("playing"),
    WON("won"),
    LOST("lost"),
    /** A game without goals is over. */
    ENDED("ended");

    private final String word;

    Status(String word) {
        this.word = word;
    }

    public String word() {
        return word;
    }

    /** A lost game is not final: its player may yet buy more moves. */
    public boolean isFinal() {
        return this == WON || this == ENDED;
    }
}
