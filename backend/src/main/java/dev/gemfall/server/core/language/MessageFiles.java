package dev.gemfall.server.core.language;

import java.util.List;

/** The client's messages come in one file for the game, and one for each part that it loads later. */
public final class MessageFiles {
    public static final String GAME = "game";

    /** Matches the name of each. */
    public static final String PATTERN = GAME + "|account|events|garden";

    public static final List<String> NAMES = List.of(PATTERN.split("\\|", -1));

    private MessageFiles() {}
}
