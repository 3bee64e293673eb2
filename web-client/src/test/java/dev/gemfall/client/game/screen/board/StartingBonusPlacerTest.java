package dev.gemfall.client.game.screen.board;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.game.api.NumbersByAsset;
import dev.gemfall.client.game.screen.board.StartingBonusPlacer.Placement;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.GameSpec;
import dev.gemfall.rules.Levels;
import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput.PlaceBonus;
import dev.gemfall.rules.match.booster.StartingBonus;
import dev.gemfall.rules.testing.Trees;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StartingBonusPlacerTest {
    private final MatchGame game =
            (MatchGame) GameSpec.of(Levels.read(Trees.parse("{bonuses: true, moves: 9, targetScore: 99999}")), null, 7)
                    .open(Stakes.REAL);
    private final NumbersByAsset stock = new NumbersByAsset(new JsonValue(Map.of("rocket", 1, "bomb", 2)));

    @Test
    void giftsComeFirstAndThenWhatIsChosenAndInStockEachAtTheCellThatTheRulesChoose() {
        List<Placement> plan = plan();

        assertThat(plan)
                .extracting(Placement::input)
                .containsExactly(
                        new PlaceBonus(StartingBonus.ROCKET, true), new PlaceBonus(StartingBonus.ROCKET, false));
        plan.forEach(placement -> game.play(placement.input()));
        assertThat(plan).allMatch(placement -> game.position().board().canFire(placement.cell()));
    }

    @Test
    void afterAReloadOnlyTheRestIsPlacedAndAfterAMoveNothing() {
        List<Placement> plan = plan();
        game.play(plan.get(0).input());
        assertThat(plan()).containsExactly(plan.get(1));

        game.play(Hints.next(game));
        assertThat(plan()).isEmpty();
    }

    private List<Placement> plan() {
        return StartingBonusPlacer.plan(game, List.of("rocket"), List.of("multicolor", "rocket"), stock);
    }
}
