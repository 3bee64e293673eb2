package dev.gemfall.server.content.level;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Whether players see a level. */
public enum LevelStatus {
    /** Never published yet. */
    @JsonProperty("draft")
    DRAFT,
    @JsonProperty("published")
    PUBLISHED,
    /** Out of the list. Its games, its stars and its place are kept. */
    @JsonProperty("retired")
    RETIRED
}
