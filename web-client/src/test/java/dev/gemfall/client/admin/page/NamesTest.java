package dev.gemfall.client.admin.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NamesTest {
    @Test
    void anIdHasOnlyWhatTheServerTakes() {
        assertThat(Names.id("  Tea Party, No. 2! ")).isEqualTo("tea-party-no-2");
        assertThat(Names.id("Früchte & Süßes")).isEqualTo("fruchte-susses");
        assertThat(Names.id("Zoe\u0308’s Œufs à Łódź")).isEqualTo("zoes-oeufs-a-lodz");
        assertThat(Names.id("果物")).isEmpty();
        assertThat(Names.id("abc ".repeat(20))).hasSize(39).endsWith("c");
    }

    @Test
    void aFileLosesOnlyItsLastExtension() {
        assertThat(Stream.of("level 1.2.tmx", "README", ".hidden").map(Names::stem))
                .containsExactly("level 1.2", "README", ".hidden");
    }

    @Test
    void aTakenNameGetsTheFirstFreeNumber() {
        assertThat(Names.unused("kiwi", Set.of("kiwi", "kiwi-2")::contains)).isEqualTo("kiwi-3");
    }

    @Test
    void numbersInNamesSortByTheirValue() {
        assertThat(Stream.of("tier10", "Tier2", "tier1b", "tier1", "apple")
                        .sorted(Comparator.comparing(Names::sortKey)))
                .containsExactly("apple", "tier1", "tier1b", "Tier2", "tier10");
    }

    @Test
    void aFaultNamesOtherFieldsByTheirLabels() {
        Map<String, String> labels =
                Map.of("timerSpeedFactor", "Resting pace", "timerSpeedFactorMax", "Top pace", "not", "");

        assertThat(Names.withLabels("Must not be above timerSpeedFactorMax.", labels))
                .isEqualTo("Must not be above “Top pace”.");
    }
}
