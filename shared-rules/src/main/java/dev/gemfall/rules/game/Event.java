package dev.gemfall.rules.game;

import java.util.Map;

/** Something that happened in a game, in enough detail to animate it without knowing the rules. */
public interface Event {
    Map<String, Object> toTree();
}
