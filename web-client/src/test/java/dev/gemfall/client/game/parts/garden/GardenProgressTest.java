package dev.gemfall.client.game.parts.garden;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.shared.api.model.GardenArea;
import java.util.List;
import org.junit.jupiter.api.Test;

class GardenProgressTest {
    @Test
    void theNextTwoTasksAreOfferedWithWhatTheyLack() {
        assertThat(goals(SampleGardens.with(0, 0))).containsExactly("gate lacks 2", "well lacks 3");
        assertThat(goals(SampleGardens.with(9, 2))).containsExactly("shed lacks 0");
    }

    @Test
    void aTaskThatCanBePaidForComesBeforeEarlierOnesThatCannot() {
        assertThat(goals(SampleGardens.with(1, 0))).containsExactly("shed lacks 0", "gate lacks 1");
    }

    @Test
    void afterTheLastAreaStarsGoToTheStarChest() {
        GardenProgress finished = SampleGardens.with(4, 5);

        assertThat(goals(finished)).containsExactly("chest-2 lacks 6");
        assertThat(finished.home().id()).isEqualTo("hill");
        assertThat(List.of(finished.hasReached("chest-1"), finished.hasReached("chest-2")))
                .containsExactly(true, false);
    }

    @Test
    void aPlayerMayLookOneAreaAheadAndAnyOtherAddressLeadsHome() {
        GardenProgress progress = SampleGardens.with(0, 1);
        GardenArea next = progress.areaOrHome("pond");

        assertThat(progress.isLocked(next)).isTrue();
        assertThat(progress.beside(next, 1)).isNull();
        assertThat(progress.areaOrHome("hill").id()).isEqualTo("yard");
        assertThat(progress.areaOrHome("nowhere").id()).isEqualTo("yard");
        assertThat(progress.routeOf(next).path()).isEqualTo("/garden/pond");
        assertThat(progress.routeOf(progress.home()).path()).isEqualTo("/garden");
    }

    @Test
    void onlyTheVeryFirstWinHasGivenAllTheStars() {
        assertThat(SampleGardens.with(3, 0).hasOnlyWon(3)).isTrue();
        assertThat(SampleGardens.with(5, 0).hasOnlyWon(2)).isFalse();
        assertThat(SampleGardens.with(3, 1).hasOnlyWon(3)).isFalse();
    }

    @Test
    void anArrivalIsForAGoalOnlyAtTheCostThatWasShown() {
        StarGoal gate = SampleGardens.with(9, 0).goals(SampleGardens.ENGLISH).get(0);

        assertThat(new Arrival("gate", 2, "").isFor(gate)).isTrue();
        assertThat(new Arrival("gate", 1, "").isFor(gate)).isFalse();
        assertThat(new Arrival("well", 2, "").isFor(gate)).isFalse();
    }

    @Test
    void theGardenerTeachesUntilTheFirstTaskIsBuiltAndHasALineForAnAdminsTask() {
        GardenerLines lines = new GardenerLines(SampleGardens.ENGLISH);
        GardenProgress untouched = SampleGardens.with(2, 0);
        GardenProgress begun = SampleGardens.with(0, 2);

        assertThat(lines.greeting(untouched, untouched.home(), 0).lasting()).isTrue();
        assertThat(lines.greeting(begun, begun.home(), 0).words()).contains("shed", "one more star");
        assertThat(lines.built(begun.task("gate")).words()).isEqualTo(SampleGardens.ENGLISH.text("gardener.built"));
    }

    @Test
    void theGardenerWishesForTheNextTaskByNameAndNeverTwiceRunningInTheSameWords() {
        GardenerLines lines = new GardenerLines(SampleGardens.ENGLISH);
        FakePlatform storage = new FakePlatform();
        for (GardenProgress progress : List.of(SampleGardens.with(0, 2), SampleGardens.with(5, 2))) {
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
        return progress.goals(SampleGardens.ENGLISH).stream()
                .map(goal -> goal.id() + " lacks " + goal.missing())
                .toList();
    }
}
