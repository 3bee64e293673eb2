package dev.gemfall.client.game.parts.garden;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.shared.api.model.GardenArea;
import java.util.List;
import org.junit.jupiter.api.Test;

class GardenProgressTest {
    @Test
    void theNextTwoTasksAreOfferedWithWhatTheyLack() {
        assertThat(goals(Gardens.with(0, 0))).containsExactly("gate lacks 2", "well lacks 3");
        assertThat(goals(Gardens.with(9, 2))).containsExactly("shed lacks 0");
    }

    @Test
    void aTaskThatCanBePaidForComesBeforeEarlierOnesThatCannot() {
        assertThat(goals(Gardens.with(1, 0))).containsExactly("shed lacks 0", "gate lacks 1");
    }

    @Test
    void afterTheLastAreaStarsGoToTheStarChest() {
        GardenProgress finished = Gardens.with(4, 5);

        assertThat(goals(finished)).containsExactly("chest-2 lacks 6");
        assertThat(finished.home().id()).isEqualTo("hill");
        assertThat(List.of(finished.hasReached("chest-1"), finished.hasReached("chest-2")))
                .containsExactly(true, false);
    }

    @Test
    void aPlayerMayLookOneAreaAheadAndAnyOtherAddressLeadsHome() {
        GardenProgress progress = Gardens.with(0, 1);
        GardenArea next = progress.areaOrHome("pond");

        assertThat(progress.isLocked(next)).isTrue();
        assertThat(progress.beside(next, 1)).isNull();
        assertThat(progress.areaOrHome("hill").id()).isEqualTo("yard");
        assertThat(progress.areaOrHome("nowhere").id()).isEqualTo("yard");
        assertThat(progress.routeOf(next).path()).isEqualTo("/garden/pond");
        assertThat(progress.routeOf(progress.home()).path()).isEqualTo("/garden");
    }

    @Test
    void theGardenerTeachesUntilTheFirstTaskIsBuiltAndHasALineForAnAdminsTask() {
        GardenerLines lines = new GardenerLines(Gardens.ENGLISH);
        GardenProgress untouched = Gardens.with(2, 0);
        GardenProgress begun = Gardens.with(0, 2);

        assertThat(lines.greeting(untouched, untouched.home(), 0).lasting()).isTrue();
        assertThat(lines.greeting(begun, begun.home(), 0).words()).contains("shed", "one more star");
        assertThat(lines.built(begun.task("gate")).words()).isEqualTo(Gardens.ENGLISH.text("gardener.built"));
    }

    @Test
    void theGardenerWishesForTheNextTaskByNameAndNeverTwiceRunningInTheSameWords() {
        GardenerLines lines = new GardenerLines(Gardens.ENGLISH);
        FakePlatform storage = new FakePlatform();
        for (GardenProgress progress : List.of(Gardens.with(0, 2), Gardens.with(5, 2))) {
            String last = "";
            for (int visit = 0; visit < 9; visit++) {
                int turn = new GreetingCounter(storage).next();
                String words = lines.greeting(progress, progress.home(), turn).words();

                assertThat(words).contains("shed").isNotEqualTo(last);
                last = words;
            }
        }
    }

    private static List<String> goals(GardenProgress progress) {
        return progress.goals(Gardens.ENGLISH).stream()
                .map(goal -> goal.id() + " lacks " + goal.missing())
                .toList();
    }
}
