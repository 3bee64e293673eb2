package dev.gemfall.rules.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.gemfall.rules.Levels;
import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.game.Replay;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.match.booster.StartingBonus;
import dev.gemfall.rules.testing.Trees;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StartingBonusTest {
    private static final String LEVEL = "{gems: '0-4', moves: 20, collect: '0:99', bonuses: true}";

    private static MatchGame start(String level) {
        return (MatchGame) Replay.of(Levels.read(Trees.parse(level)), 7, Stakes.REAL, List.of());
    }

    private static Input bonus(MatchGame game, String fields) {
        return game.readInput(Trees.parse("{type: 'bonus', " + fields + "}"));
    }

    private static void assertRefused(MatchGame game, String fields) {
        String before = game.hash();
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> game.play(bonus(game, fields)))
                .extracting(Refusal::reason)
                .isEqualTo(Refusal.Reason.BONUS_NOT_TAKEN);
        assertThat(game.hash()).isEqualTo(before);
    }

    @Test
    void eachTakesThePlaceOfAGemAndCostsNoMove() {
        MatchGame game = start(LEVEL);

        StartingBonus.words().forEach(word -> game.play(bonus(game, "bonus: '" + word + "'")));

        assertThat(game.state().get("tiles").toString())
                .containsOnlyOnce("rocket-h")
                .containsOnlyOnce("bomb")
                .containsOnlyOnce("multicolor");
        assertThat(game.state())
                .containsEntry("movesLeft", 20)
                .containsEntry("score", 0)
                .containsEntry("cleared", Map.of());
        assertThat(game.hasBegun()).isFalse();
    }

    @Test
    void eachComesOnceFromStockAndOnceForFree() {
        MatchGame game = start(LEVEL);
        game.play(bonus(game, "bonus: 'bomb'"));
        game.play(bonus(game, "bonus: 'bomb', free: true"));

        assertRefused(game.copy(), "bonus: 'bomb'");
        assertRefused(game.copy(), "bonus: 'bomb', free: true");
    }

    @Test
    void noneComesAfterAMove() {
        MatchGame game = start(LEVEL);
        game.play(Hints.next(game));

        assertRefused(game.copy(), "bonus: 'rocket'");
    }

    @Test
    void aLevelWithoutBonusesALessonOnAPaintedBoardAndABoardWithoutGemsTakeNone() {
        assertRefused(start("{gems: '0-4', moves: 20}"), "bonus: 'rocket'");
        assertRefused(start("{gems: '0-4', bonuses: true, deal: false, introduces: 'bomb'}"), "bonus: 'rocket'");
        assertRefused(
                start("{bonuses: true, deal: false, tiles: ['bomb bomb bomb', 'bomb bomb bomb', 'bomb bomb bomb']}"),
                "bonus: 'rocket'");
    }

    @Test
    void itNeedsNoTickAndTakesNoDraw() {
        MatchGame game = start("{gems: '0-4', seconds: 60, collect: '0:99', bonuses: true}");
        Input input = bonus(game, "bonus: 'rocket', draw: 5");

        game.play(input);

        assertThat(input.takesDraw()).isFalse();
        assertThat(input.toTree()).isEqualTo(Map.of("type", "bonus", "bonus", "rocket"));
    }
}
