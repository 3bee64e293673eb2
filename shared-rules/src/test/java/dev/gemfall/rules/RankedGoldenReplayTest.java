package dev.gemfall.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Replay;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.testing.Trees;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Stored games of rules version 2 must replay for good, so neither these inputs nor their hashes ever change. */
class RankedGoldenReplayTest {
    private static final String GAME =
            "{rulesVersion: 2, seed: 20261, level: {gems: '0-4', seconds: 60, bonuses: true, collect: '0:45'}}";

    private static final String RANKED = """
            [{type: 'swap', from: [3, 6], to: [3, 7], tick: 0, draw: 1569933734},
             {type: 'swap', from: [2, 5], to: [2, 4], tick: 85, draw: 1207763660},
             {type: 'booster', booster: 'hammer', at: [3, 3], tick: 190, draw: 152454210},
             {type: 'swap', from: [2, 6], to: [2, 5], tick: 209, draw: 1729262581},
             {type: 'booster', booster: 'dice', tick: 256, draw: 144139128},
             {type: 'swap', from: [4, 6], to: [3, 6], tick: 256, draw: 1249547202},
             {type: 'swap', from: [0, 5], to: [1, 5], tick: 303, draw: 1649604549},
             {type: 'swap', from: [2, 1], to: [2, 0], tick: 350, draw: 1235116564}]""";

    private static final String UNRANKED = """
            [{type: 'unrank', discardDraw: true},
             {type: 'swap', from: [2, 3], to: [1, 3], tick: 380},
             {type: 'swap', from: [4, 6], to: [3, 6], tick: 410},
             {type: 'swap', from: [2, 5], to: [2, 6], tick: 440},
             {type: 'swap', from: [4, 1], to: [3, 1], tick: 455},
             {type: 'swap', from: [3, 2], to: [4, 2], tick: 470},
             {type: 'swap', from: [4, 3], to: [4, 4], tick: 485},
             {type: 'swap', from: [4, 4], to: [3, 4], tick: 530}]""";

    @Test
    void aTimedGameThatBeganRankedAndLostItsLastDrawEndsAsItDid() {
        Game game = GameSpec.read(Trees.parse(GAME)).open(Stakes.REAL);

        Replay.onto(game, (List<?>) Trees.parse(RANKED));
        assertThat(game.hash()).isEqualTo("a61f45c8a2a24889");

        Replay.onto(game, (List<?>) Trees.parse(UNRANKED));
        assertThat(game.status()).isEqualTo(Status.WON);
        assertThat(game.score()).isEqualTo(3670);
        assertThat(game.hash()).isEqualTo("b6ab31ad3c641089");
    }
}
