package dev.gemfall.client.game.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.shared.board.painting.TeammateCursor;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.testing.Trees;
import org.junit.jupiter.api.Test;

class RoomPresenceTest {
    private final FakePlatform clock = new FakePlatform();
    private final RoomPresence company =
            new RoomPresence(MatchLevelReader.read(Trees.parse("{}")).grid(), 0, clock);

    RoomPresenceTest() {
        company.seat(doc("{players: [{seat: 0, name: 'A'}, {seat: 1, name: 'B'}, {seat: 2, name: 'C'}]}")
                .children("players"));
    }

    @Test
    void eachOtherPlayersHandShowsInTheirOwnColourUntilTheyFallSilent() {
        company.pointed(doc("{seat: 1, picked: [1, 2], cursor: null}"));
        clock.pass(10);
        company.pointed(doc("{seat: 2, picked: [15, 15], cursor: [3, 3]}"));

        assertThat(company.marks())
                .extracting(TeammateCursor::cell, TeammateCursor::picked)
                .containsExactly(tuple(Cell.at(1, 2), true), tuple(Cell.at(3, 3), false));
        assertThat(company.marks()).extracting(TeammateCursor::colour).doesNotHaveDuplicates();

        clock.pass(3);
        assertThat(company.marks()).extracting(TeammateCursor::cell).containsExactly(Cell.at(3, 3));
        assertThat(company.mates()).extracting(RoomPresence.Mate::isAway).containsExactly(false, true, false);
    }

    @Test
    void whoeverTakesAFreedSeatDoesNotGetItsHand() {
        company.pointed(doc("{seat: 1, picked: [1, 2]}"));

        company.seat(
                doc("{players: [{seat: 0, name: 'A'}, {seat: 1, name: 'D'}]}").children("players"));

        assertThat(company.marks()).isEmpty();
    }

    private static JsonValue doc(String json) {
        return new JsonValue(Trees.parse(json));
    }
}
