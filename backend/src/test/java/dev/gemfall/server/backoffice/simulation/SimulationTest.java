package dev.gemfall.server.backoffice.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.TestServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class SimulationTest {
    private final TestServer server;

    SimulationTest(TestServer server) {
        this.server = server;
    }

    @Test
    void aSimulationIsAPracticeGameThatStoresNothing() {
        long games = countGames();
        JsonNode answer = simulate("""
                {seed: 1, level: {deal: false, refill: false, moves: 5, tiles: ['0 1 0 0', '# # # #', '2 3 2 2']},
                 inputs: [{type: 'swap', from: [0, 0], to: [1, 0]}, {type: 'rewind'}, {type: 'swap', from: [0, 2], to: [1, 2]}]}""").ok();

        assertThat(answer.at("/state/tiles")).isEqualTo(Client.json("['0 1 0 0', '# # # #', '3 _ _ _']"));
        assertThat(answer.at("/state/cleared")).isEqualTo(Client.json("{'2': 3}"));
        assertThat(answer.at("/state/movesLeft").asInt()).isEqualTo(4);
        assertThat(answer.get("events"))
                .extracting(event -> event.get("type").asString())
                .containsSubsequence("start", "swap", "rewind", "swap", "rest");
        assertThat(countGames()).isEqualTo(games);
    }

    @Test
    void aBadLevelGetsEveryFaultWithItsPath() {
        assertThat(simulate("{level: {rows: 99, movs: 3}}")
                        .problem(422, "bad_level")
                        .get("faults"))
                .extracting(fault -> fault.get("path").asString())
                .containsExactly("rows", "movs");
    }

    @Test
    void aDoubtfulLevelPlaysAndGetsItsWarnings() {
        assertThat(simulate("{level: {tiles: ['0 . .', '. . .', '. . .']}}")
                        .ok()
                        .at("/warnings/0/path")
                        .asString())
                .isEqualTo("deal");
    }

    @Test
    void anIllegalInputIsNamedByItsIndex() {
        assertThat(simulate("{level: {}, inputs: [{type: 'wait'}, {type: 'rewind'}]}")
                        .problem(422, "nothing_to_rewind")
                        .get("index")
                        .asInt())
                .isEqualTo(1);
    }

    private Answer simulate(String body) {
        return server.admin().post("admin/simulations", body);
    }

    private long countGames() {
        return server.sql().sql("SELECT count(*) FROM game").query(Long.class).single();
    }
}
