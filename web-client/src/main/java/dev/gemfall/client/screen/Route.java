package dev.gemfall.client.screen;

import dev.gemfall.rules.tree.Words;
import java.util.List;

/**
 * A place in the app, as the URL has it after {@code #}: {@code /map}, {@code /level/ID}, {@code /settings},
 * {@code /play/ID} or {@code /play/ID/pause}. Anything else is the front door.
 */
record Route(String screen, String id, boolean paused) {
    static final Route HOME = new Route("", "", false);
    static final Route MAP = new Route("map", "", false);
    static final Route SETTINGS = new Route("settings", "", false);

    private static final String ID_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789-";

    static Route level(String id) {
        return new Route("level", id, false);
    }

    static Route play(String game) {
        return new Route("play", game, false);
    }

    static Route pause(String game) {
        return new Route("play", game, true);
    }

    static Route parse(String text) {
        List<String> parts = Words.list(text, '/');
        String id = parts.size() > 1 && isId(parts.get(1)) ? parts.get(1) : "";
        return switch (parts.isEmpty() ? "" : parts.get(0)) {
            case "map" -> MAP;
            case "settings" -> SETTINGS;
            case "level" -> id.isEmpty() ? HOME : level(id);
            case "play" -> id.isEmpty() ? HOME : new Route("play", id, parts.size() > 2);
            default -> HOME;
        };
    }

    boolean isPlay() {
        return screen.equals("play");
    }

    boolean isLevel() {
        return screen.equals("level");
    }

    String path() {
        return "/" + screen + (id.isEmpty() ? "" : "/" + id) + (paused ? "/pause" : "");
    }

    /** Ids go into the paths of requests, so a link must not be able to smuggle anything else in. */
    private static boolean isId(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (ID_LETTERS.indexOf(text.charAt(i)) < 0) {
                return false;
            }
        }
        return true;
    }
}
