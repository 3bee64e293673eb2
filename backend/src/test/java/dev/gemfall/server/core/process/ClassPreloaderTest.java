package dev.gemfall.server.core.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClassPreloaderTest {
    @Test
    void theListIsNotOutOfDate() throws IOException {
        // Spring AOT generates the classes with two underscores, and only for the jar.
        List<String> names = ClassPreloader.classNames().stream()
                .filter(name -> !name.contains("__"))
                .toList();

        assertThat(names).hasSizeGreaterThan(10_000);
        assertThat(names.stream().filter(ClassPreloader::load).count())
                .as("the listed classes that exist; docs/operators/server-speed.md says how to renew the list")
                .isGreaterThan(names.size() * 9L / 10);
    }

    @Test
    void aClassThatIsGoneIsSkipped() {
        assertThat(ClassPreloader.load("dev.gemfall.server.Gone")).isFalse();
    }
}
