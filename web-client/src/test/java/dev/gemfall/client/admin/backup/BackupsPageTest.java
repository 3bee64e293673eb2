package dev.gemfall.client.admin.backup;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BackupsPageTest {
    @ParameterizedTest
    @CsvSource({"59, less than a minute", "60, 1 minute", "3599, 59 minutes", "172799, 47 hours", "172800, 2 days"})
    void anAgeIsGivenInItsLargestUsefulUnit(int seconds, String words) {
        assertThat(BackupsPage.age(seconds)).isEqualTo(words);
    }
}
