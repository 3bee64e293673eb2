package dev.gemfall.client.shared.api;

/**
 * How the admin's site has the players' client open a level for a test. The level's id after a prefix stands where a
 * game's id would, so the game's routes work as ever.
 */
public final class TestPlayAddress {
    /** For the level as it is published, or its draft if it never was. */
    public static final String PUBLISHED = "test-";

    /** For the level as the editor has left it under {@link #EDITED_KEY}, or else its draft. */
    public static final String EDITED = "edit-";

    /** In local storage, a {@code NewTestPlay}. */
    public static final String EDITED_KEY = "gemfall.edited-level";

    private TestPlayAddress() {}

    public static boolean isOne(String game) {
        return game.startsWith(PUBLISHED) || game.startsWith(EDITED);
    }

    public static String levelOf(String game) {
        return game.substring(game.indexOf('-') + 1);
    }
}
