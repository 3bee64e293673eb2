package dev.gemfall.client.game.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.game.sync.SocketMessage;
import dev.gemfall.client.shared.board.painting.TeammateCursor;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.testing.Trees;
import org.junit.jupiter.api.Test;

class RoomPresenceTest {
    private final FakePlatform clock = new FakePlatform();
    private final RoomPresence presence =
            new RoomPresence(MatchLevelReader.read(Trees.parse("{}")).grid(), 0, clock);

    RoomPresenceTest() {
        presence.seat(message("{players: [{seat: 0, name: 'A'}, {seat: 1, name: 'B'}, {seat: 2, name: 'C'}]}")
                .game()
                .players());
    }

    @Test
    void eachOtherPlayersHandShowsInTheirOwnColourUntilTheyFallSilent() {
        presence.pointed(message("{seat: 1, picked: [1, 2], cursor: null}").pointer());
        clock.pass(10);
        presence.pointed(message("{seat: 2, picked: [15, 15], cursor: [3, 3]}").pointer());

        assertThat(presence.marks())
                .extracting(TeammateCursor::cell, TeammateCursor::picked)
                .containsExactly(tuple(Cell.at(1, 2), true), tuple(Cell.at(3, 3), false));
        assertThat(presence.marks()).extracting(TeammateCursor::colour).doesNotHaveDuplicates();

        clock.pass(3);
        assertThat(presence.marks()).extracting(TeammateCursor::cell).containsExactly(Cell.at(3, 3));
        assertThat(presence.mates()).extracting(RoomPresence.Teammate::isAway).containsExactly(false, true, false);
    }

    @Test
    void whoeverTakesAFreedSeatDoesNotGetItsHand() {
        presence.pointed(message("{seat: 1, picked: [1, 2]}").pointer());

        presence.seat(message("{players: [{seat: 0, name: 'A'}, {seat: 1, name: 'D'}]}")
                .game()
                .players());

        assertThat(presence.marks()).isEmpty();
    }

    private static SocketMessage message(String json) {
        return new SocketMessage(new JsonValue(Trees.parse(json)));
    }
}
