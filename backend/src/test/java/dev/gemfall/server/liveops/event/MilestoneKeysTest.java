package dev.gemfall.server.liveops.event;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class MilestoneKeysTest {
    private static final List<Integer> COUNTS = List.of(5, 10);

    @Test
    void milestonesThatAreMovedKeepTheirKeys() {
        assertThat(after(10, 20)).containsExactly(5, 10);
    }

    @Test
    void oneThatIsAddedOrTakenOutLeavesTheOthersTheirs() {
        assertThat(after(3, 5, 10)).containsExactly(3, 5, 10);
        assertThat(after(10)).containsExactly(10);
        assertThat(after(6, 10, 30)).containsExactly(5, 10, 30);
    }

    @Test
    void aNewOneNeverGetsAKeyThatIsInUse() {
        assertThat(MilestoneKeys.after(List.of(10, 20), COUNTS, List.of(5, 10, 20)))
                .containsExactly(6, 5, 10);
    }

    private static List<Integer> after(Integer... counts) {
        return MilestoneKeys.after(COUNTS, COUNTS, List.of(counts));
    }
}
