package dev.gemfall.client.game.parts.events;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.shared.api.model.PlayerEvent;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.skin.Translations;
import dev.gemfall.rules.testing.Trees;

/** What the tests of this part read their events and words from. */
final class Fixtures {
    static final Translations ENGLISH = FakePlatform.english("events");

    private Fixtures() {}

    static JsonValue json(String text) {
        return new JsonValue(Trees.parse(text));
    }

    /** Its milestones are at 3 and at 10. */
    static PlayerEvent quest(String id, int progress, int lastGain) {
        return new PlayerEvent(json("""
                {id: '%s', kind: 'quest', progress: %d, lastGame: 'game', lastGain: %d,
                 quest: {counts: 'wins', milestones: [{at: 3}, {at: 10}]}}""".formatted(id, progress, lastGain)));
    }
}
