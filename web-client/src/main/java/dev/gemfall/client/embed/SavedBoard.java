package dev.gemfall.client.embed;

import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.Levels;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.match.PlayableMatchLevel;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.tree.BadDocument;
import java.util.List;
import java.util.Map;

/**
 * A saved board, read and found good.
 *
 * @param attributes the values that were given, by key
 * @param waiting the changes to the rules that were waiting for the board to be still
 */
record SavedBoard(
        Map<String, Object> attributes, MatchLevel settings, List<LevelAttribute> waiting, PracticeGame round) {
    static Map<String, Object> write(Map<String, Object> attributes, List<String> waiting, EmbeddedBoardView showing) {
        return showing.round
                .save(showing.clock.tick())
                .and("rulesVersion", new PlayableMatchLevel(showing.round.game().level()).rulesVersion())
                .and("attributes", attributes)
                .and("waiting", waiting)
                .build();
    }

    /** Throws {@link IllegalArgumentException} for anything that {@link #write} did not give. */
    static SavedBoard read(JsonValue saved) {
        int version = saved.whole("rulesVersion");
        if (version < 1
                || version > Levels.RULES_VERSION
                || !saved.child("level").exists()) {
            throw new IllegalArgumentException("This is not what save() gave, in this version of the rules.");
        }
        List<?> waitingKeys = saved.values("waiting");
        List<LevelAttribute> waiting =
                Lists.filter(LevelAttribute.ALL, property -> waitingKeys.contains(property.key()));
        Map<String, Object> attributes = saved.child("attributes").members();
        try {
            MatchLevel settings = MatchLevelReader.read(ElementAttributes.levelOf(attributes));
            return new SavedBoard(attributes, settings, waiting, PracticeGame.restore(saved));
        } catch (BadDocument | Refusal damage) {
            throw new IllegalArgumentException("This saved board is damaged. " + damage.getMessage(), damage);
        }
    }
}
