package dev.gemfall.rules.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.match.level.LessonNames;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RoadPlanTest {
    private static final List<GenerationOrder> ROAD = road(LessonNames.all());

    @Test
    void anEasyLevelFollowsEachHardOneAndAChapterEndsWithItsHardest() {
        for (int i = 1; i < ROAD.size(); i++) {
            double rate = ROAD.get(i).winRate();
            assertThat(rate).isBetween(ROAD.get(i - 1).winRate() < 0.65 ? 0.91 : 0.2, 0.95);
            assertThat(rate < 0.35).isEqualTo((i + 1) % RoadPlan.CHAPTER_LENGTH == 0);
        }
    }

    @Test
    void neighboursDifferInTheirThingsAndPictures() {
        for (int i = 1; i < ROAD.size(); i++) {
            assertThat(ROAD.get(i).things())
                    .hasSizeBetween(1, 3)
                    .isNotEqualTo(ROAD.get(i - 1).things());
            assertThat(ROAD.get(i).firstPicture()).isNotEqualTo(ROAD.get(i - 1).firstPicture());
        }
    }

    @Test
    void noTwoOfAThousandBoardsAreTheSame() {
        List<Object> boards = new ArrayList<>();
        for (GenerationOrder order : ROAD) {
            try {
                boards.add(new LevelDrafter(order, 0, new Rng(order.seed()))
                        .draft(0, 0)
                        .get("tiles"));
            } catch (ImpossibleOrder failed) {
                assertThat(order.things()).as(failed.getMessage()).hasSizeGreaterThan(1);
            }
        }
        assertThat(boards).hasSizeGreaterThan(ROAD.size() * 9 / 10).doesNotHaveDuplicates();
    }

    @Test
    void onlyWhatIsTaughtIsUsed() {
        // Mail needs something to lie under, and a spawner something to drop.
        assertThat(road(List.of("gem", "hammer", "cage", "block", "mail", "spawner")))
                .flatExtracting(GenerationOrder::things)
                .containsOnly(Thing.CAGE, Thing.BLOCK);
        assertThat(road(List.of())).flatExtracting(GenerationOrder::things).isEmpty();
    }

    private static List<GenerationOrder> road(List<String> taught) {
        return IntStream.rangeClosed(1, 1000)
                .mapToObj(number -> RoadPlan.orderFor(number, taught, 5))
                .toList();
    }
}
