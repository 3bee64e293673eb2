package dev.gemfall.rules.match.obstacle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.match.Picture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ThrivingTest {
    @Test
    void afterAMoveThatRemovedNoneOneTakesOverAPlainGemNextToIt() {
        Picture.free("""
                #        1+cage   #    5
                2+plus5  thriving 3    6
                #        coin     #    #
                """).swap(3, 0, 3, 1).shows("""
                #        1+cage   #        6
                2+plus5  thriving thriving 5
                #        coin     #        #
                """).has("cleared: {}");
    }

    @Test
    void whichGemItTakesIsRandom() {
        assertThat(IntStream.range(0, 30)
                        .mapToObj(seed -> Picture.free("1 thriving 2\n# # #\n3 4 #")
                                .seed(seed)
                                .swap(0, 2, 1, 2)
                                .tiles()
                                .get(0)))
                .containsOnly("thriving thriving 2", "1 thriving thriving");
    }

    @Test
    void itDoesNotGrowAfterAMoveThatRemovedOne() {
        Picture.of("# thriving # # # thriving\n0 1 0 0 # 2\n# # # # # #")
                .swap(0, 1, 1, 1)
                .shows("""
                # _ # # # thriving
                1 _ _ _ # 2
                # # # # # #
                """);
    }

    @Test
    void itDoesNotGrowAfterABoosterFromUnderACoverOrAcrossASeparator() {
        Picture.free("thriving 1 #\n# # #\n2 3 4").hammer(0, 2).shows("thriving 1 #\n# # #\n_ 3 4");
        Picture.free("thriving+cover 1 #\n# # #\n2 3 4").swap(0, 2, 1, 2).shows("thriving+cover 1 #\n# # #\n3 2 4");
        Picture.free("thriving 1 #\n# # #\n2 3 4")
                .with("separators: [[[0, 0], [1, 0]]]")
                .swap(0, 2, 1, 2)
                .shows("thriving 1 #\n# # #\n3 2 4");
    }

    @Test
    void allMeansUntilNoneRemainThoseThatGrewIncluded() {
        Picture.free("thriving 1 #\n# # #\n2 3 4")
                .with("collect: 'thriving:all'")
                .swap(0, 2, 1, 2)
                .hammer(0, 0)
                .has("status: 'playing'")
                .hammer(1, 0)
                .has("status: 'won', cleared: {thriving: 2}");
    }
}
