package dev.gemfall.server.game.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.game.store.GameCache;
import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.AtOnce;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

/** Two players who move on the same board, neither having seen the other's move. */
@ExtendWith(TestServer.Extension.class)
class CrossingMovesTest {
    /** Nothing falls in, so each swap changes its own row alone. */
    private static final String LEVEL = """
            {deal: false, refill: false, shuffleWhenStuck: false, gems: '0-5', tiles: [
              '0 0 1 0 # 5', '# # # # # #', '2 2 3 2 # 5', '# # # # # #', '4 4 1 4 # 3', '# # # # # #', '1 1 0 1 # 2']}""";

    private final RemoteGame ada;
    private final RemoteGame bo;

    CrossingMovesTest(TestServer server, Client first, Client second) {
        String level = server.addLevel(first, LEVEL);
        server.unlock(second, level);
        ada = RemoteGame.openRoom(first, level);
        bo = ada.joinedBy(second);
    }

    @Test
    void theLaterSwapCountsIfItsCellsAreAsItsPlayerSawThem() {
        ada.send(0, swap(2, 0)).ok();

        JsonNode later = bo.send(0, swap(2, 2)).ok();

        assertThat(later.get("sequence").asInt()).isEqualTo(2);
        assertThat(later.at("/state/tiles/0").asString()).startsWith("_ _ _ 1");
        assertThat(later.at("/state/tiles/2").asString()).startsWith("_ _ _ 3");
    }

    @Test
    void itIsRefusedIfTheyHaveChanged() {
        ada.send(0, swap(2, 0)).ok();

        bo.send(0, swap(2, 0)).problem(422, "board_changed");

        assertThat(bo.current().get("sequence").asInt()).isEqualTo(1);
    }

    @Test
    void orIfItIsNotLegal() {
        ada.send(0, swap(2, 0)).ok();

        bo.send(0, swap(1, 2)).problem(422, "no_match");
    }

    @Test
    void anOvertakenSwapSentAgainIsNotPlayedAgain() {
        ada.send(0, swap(2, 0)).ok();
        bo.send(0, swap(2, 2)).ok();
        ada.send(2, swap(2, 4)).ok();

        assertThat(bo.send(0, swap(2, 2)).ok().get("sequence").asInt()).isEqualTo(3);
    }

    @Test
    void ofTheSameSwapAtTheSameMomentOneCounts() {
        List<Answer> answers = AtOnce.times(2, i -> (i == 0 ? ada : bo).send(0, swap(2, 0)));

        assertThat(answers).extracting(Answer::status).containsExactlyInAnyOrder(200, 422);
    }

    @Test
    void aBoardSeenTooLongAgoCountsAsChanged() {
        IntStream.rangeClosed(0, GameCache.MOST_INPUTS_BACK)
                .forEach(i -> ada.send(i, List.of(Map.of("type", "wait"))).ok());

        bo.send(0, swap(2, 2)).problem(422, "board_changed");
        bo.send(1, swap(2, 2)).ok();
    }

    @Test
    void aBatchHoldsOneMoveFromABoardThatHasBeen() {
        ada.send(0, List.of(swap(2, 0).get(0), swap(2, 2).get(0))).problem(400, "invalid_request");
        ada.send(1, swap(2, 0)).problem(409, "sequence_conflict");
    }

    private static List<Object> swap(int column, int row) {
        return List.of(Map.of("type", "swap", "from", List.of(column, row), "to", List.of(column + 1, row)));
    }
}
