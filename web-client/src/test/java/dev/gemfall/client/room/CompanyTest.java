package dev.gemfall.client.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.match.Mark;
import dev.gemfall.client.platform.Doc;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.testing.Trees;
import org.junit.jupiter.api.Test;

class CompanyTest {
    private final FakePlatform clock = new FakePlatform();
    private final Company company =
            new Company(MatchLevelReader.read(Trees.parse("{}")).grid(), 0, clock);

    CompanyTest() {
        company.seat(doc("{players: [{seat: 0, name: 'A'}, {seat: 1, name: 'B'}, {seat: 2, name: 'C'}]}")
                .children("players"));
    }

    @Test
    void eachOtherPlayersHandShowsInTheirOwnColourUntilTheyFallSilent() {
        company.pointed(doc("{seat: 1, picked: [1, 2], cursor: null}"));
        clock.pass(10);
        company.pointed(doc("{seat: 2, picked: [15, 15], cursor: [3, 3]}"));

        assertThat(company.marks())
                .extracting(Mark::cell, Mark::picked)
                .containsExactly(tuple(Cell.at(1, 2), true), tuple(Cell.at(3, 3), false));
        assertThat(company.marks()).extracting(Mark::colour).doesNotHaveDuplicates();

        clock.pass(3);
        assertThat(company.marks()).extracting(Mark::cell).containsExactly(Cell.at(3, 3));
        assertThat(company.mates()).extracting(Company.Mate::isAway).containsExactly(false, true, false);
    }

    @Test
    void whoeverTakesAFreedSeatDoesNotGetItsHand() {
        company.pointed(doc("{seat: 1, picked: [1, 2]}"));

        company.seat(
                doc("{players: [{seat: 0, name: 'A'}, {seat: 1, name: 'D'}]}").children("players"));

        assertThat(company.marks()).isEmpty();
    }

    private static Doc doc(String json) {
        return new Doc(Trees.parse(json));
    }
}
