package dev.gemfall.rules.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.testing.Trees;
import java.util.List;
import org.junit.jupiter.api.Test;

class FallTest {
    @Test
    void gemsStopOnBlocksAndFallThroughHoles() {
        Picture.of("""
                1 2 3
                # - 4
                0 0 0
                """).shows("""
                1 _ _
                # - 3
                _ 2 4
                """);
    }

    @Test
    void cellsUnderABlockFillFromJustUnderIt() {
        Picture board = Picture.of("""
                1 2 3
                # 4 5
                _ 6 1
                _ 2 3
                """).with("refill: true").shows("""
                1 2 3
                # 4 5
                ? 6 1
                ? 2 3
                """);
        assertThat((List<?>) board.events("fall").get(0).get("drops"))
                .extracting("path")
                .containsExactly(Trees.parse("[[0, 2], [0, 3]]"), Trees.parse("[[0, 2]]"));
    }

    @Test
    void newGemsDropInFromTheTop() {
        Picture.of("""
                1 2 3
                4 5 6
                0 0 0
                """).with("refill: true").shows("""
                ? ? ?
                1 2 3
                4 5 6
                """);
    }

    @Test
    void aGemThatPassesAPairWhileFallingDoesNotMatchIt() {
        Picture.of("""
                1 _ _
                _ 1 1
                _ 2 3
                """).shows("""
                _ _ _
                _ 1 1
                1 2 3
                """).has("score: 0");
    }
}
