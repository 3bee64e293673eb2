package dev.gemfall.server.fuzz;

import dev.gemfall.server.testing.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.ExtendWith;

/** Gives each target its corpus, with no fuzzer. */
@ExtendWith(TestServer.Extension.class)
class CorpusTest {
    @TestFactory
    Stream<DynamicTest> everyInputIsTakenOrRefused(TestServer server) throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (String name : Target.NAMES) {
            Target target = Target.named(name, () -> server);
            for (Path file : Target.inputs(name)) {
                tests.add(DynamicTest.dynamicTest(
                        name + "/" + file.getFileName(), () -> target.take(Files.readAllBytes(file))));
            }
        }
        return tests.stream();
    }
}
