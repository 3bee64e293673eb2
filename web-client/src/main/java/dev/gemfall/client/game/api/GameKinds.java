package dev.gemfall.client.game.api;

/** The kinds of game that the API names. */
public final class GameKinds {
    public static final String LISTED = "listed";
    public static final String CO_OP = "coop";

    // These two also stand in place of a level's id.
    public static final String ENDLESS = "endless";
    public static final String DAILY = "daily";

    /** An admin's test of a level, of which the server keeps no game. */
    public static final String TEST = "test";

    private GameKinds() {}
}
