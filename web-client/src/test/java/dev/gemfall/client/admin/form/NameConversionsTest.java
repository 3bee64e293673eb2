package dev.gemfall.client.admin.form;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NameConversionsTest {
    @Test
    void anIdHasOnlyWhatTheServerTakes() {
        assertThat(NameConversions.id("  Tea Party, No. 2! ")).isEqualTo("tea-party-no-2");
        assertThat(NameConversions.id("Früchte & Süßes")).isEqualTo("fruchte-susses");
        assertThat(NameConversions.id("Zoe\u0308’s Œufs à Łódź")).isEqualTo("zoes-oeufs-a-lodz");
        assertThat(NameConversions.id("果物")).isEmpty();
        assertThat(NameConversions.id("abc ".repeat(20))).hasSize(39).endsWith("c");
    }

    @Test
    void aFileLosesOnlyItsLastExtension() {
        assertThat(Stream.of("level 1.2.tmx", "README", ".hidden").map(NameConversions::stem))
                .containsExactly("level 1.2", "README", ".hidden");
    }

    @Test
    void aTakenNameGetsTheFirstFreeNumber() {
        assertThat(NameConversions.unused("kiwi", Set.of("kiwi", "kiwi-2")::contains))
                .isEqualTo("kiwi-3");
    }

    @Test
    void numbersInNamesSortByTheirValue() {
        assertThat(Stream.of("tier10", "Tier2", "tier1b", "tier1", "apple")
                        .sorted(Comparator.comparing(NameConversions::sortKey)))
                .containsExactly("apple", "tier1", "tier1b", "Tier2", "tier10");
    }

    @Test
    void aFaultNamesOtherFieldsByTheirLabels() {
        Map<String, String> labels =
                Map.of("timerSpeedFactor", "Resting pace", "timerSpeedFactorMax", "Top pace", "not", "");

        assertThat(NameConversions.withLabels("Must not be above timerSpeedFactorMax.", labels))
                .isEqualTo("Must not be above “Top pace”.");
    }
}
