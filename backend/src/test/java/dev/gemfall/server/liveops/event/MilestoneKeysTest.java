package dev.gemfall.server.liveops.event;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.economy.wallet.Contents;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MilestoneKeysTest {
    /** A milestone is its count and its coins. The old ones have their counts as keys. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            new prizes            | 5:1 10:2 | 5:2 10:1       | 5 10
            doubled counts        | 5:1 10:2 | 10:1 20:2      | 5 10
            all changed           | 5:1 10:2 | 6:3 12:4       | 5 10
            one added before      | 5:1 10:2 | 3:9 5:1 10:2   | 3 5 10
            one taken out         | 5:1 10:2 | 10:2           | 10
            first in and last out | 2:2 5:5  | 1:1 2:2        | 1 2
            first out and last in | 1:7 2:7  | 2:7 3:7        | 2 3
            a count that is taken | 5:1 10:2 | 5:9 10:1 20:2  | 6 5 10
            """)
    void aMilestoneKeepsItsKeyThroughAnEdit(String edit, String before, String after, String keys) {
        List<Integer> oldKeys = MilestoneKeys.of(milestones(before));

        assertThat(MilestoneKeys.after(milestones(before), oldKeys, milestones(after)))
                .map(String::valueOf)
                .containsExactly(keys.split(" ", -1));
    }

    private static List<Quest.Milestone> milestones(String text) {
        return Stream.of(text.split(" ", -1))
                .map(milestone -> milestone.split(":", -1))
                .map(parts -> new Quest.Milestone(
                        Integer.parseInt(parts[0]), Contents.of("coins", Integer.parseInt(parts[1]))))
                .toList();
    }
}
