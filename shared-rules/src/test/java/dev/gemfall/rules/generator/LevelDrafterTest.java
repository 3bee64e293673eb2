package dev.gemfall.rules.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.match.editing.CollectGoals;
import dev.gemfall.rules.match.editing.EditableLevel;
import dev.gemfall.rules.match.editing.LevelReport;
import dev.gemfall.rules.match.editing.TileGrid;
import dev.gemfall.rules.match.level.Tile;
import dev.gemfall.rules.testing.Trees;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Drafts need no games, so these can look at many. */
class LevelDrafterTest {
    @ParameterizedTest
    @EnumSource(Thing.class)
    void eachThingMakesSoundLevelsAloneAndWithAnyOther(Thing thing) {
        for (Thing other : Thing.values()) {
            if (other.compareTo(thing) >= 0) {
                EditableLevel level = draft("things: ['" + thing.word() + "', '" + other.word() + "']", 0);

                assertThat(LevelReport.of(level).findings()).isEmpty();
                assertThat(List.of(thing, other)).allMatch(new LevelContents(level)::has);
                assertThat(CollectGoals.words(level)).isNotEmpty();
            }
        }
    }

    @Test
    void allThingsFitOnOneBoardWithFourGoals() {
        EditableLevel level = draft("things: ['" + String.join("', '", Thing.words()) + "']", 0);

        assertThat(Thing.values()).allMatch(new LevelContents(level)::has);
        assertThat(CollectGoals.words(level)).hasSize(4);
    }

    @Test
    void noTwoLevelsOfAnOrderShareAPictureOrAName() {
        List<EditableLevel> levels = IntStream.range(0, 50)
                .mapToObj(index -> draft("things: ['box', 'cherry']", index))
                .toList();

        assertThat(levels).extracting(level -> level.get("name")).doesNotHaveDuplicates();
        assertThat(levels).extracting(LevelDrafterTest::outline).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @EnumSource(names = {"MIRROR", "BOTH", "TURN"})
    void aBoardHasTheSymmetrySizeAndColoursAskedForAtEveryStep(Symmetry symmetry) {
        for (int index = 0; index < 8; index++) {
            int columns = 6 + index;
            int rows = 11 - index / 2;
            EditableLevel level = draft(
                    "things: ['box', 'grass'], colours: 7, symmetry: '%s', columns: %d, rows: %d"
                            .formatted(symmetry.word(), columns, rows),
                    index);
            DifficultySteps steps = new DifficultySteps(level, new EditableLevel(Map.of()), 3, index % 2 == 0);

            assertThat(level.gems().count()).isEqualTo(7);
            for (int step = 0; step < steps.size(); step++) {
                TileGrid tiles = TileGrid.of(steps.get(step));
                assertThat(List.of(tiles.columns(), tiles.rows())).containsExactly(columns, rows);
                assertThat(tiles.cells())
                        .as("%s", steps.get(step))
                        .allMatch(cell -> symmetry.twins(cell, columns, rows).stream()
                                .allMatch(twin -> tiles.at(twin).equals(tiles.at(cell))));
            }
        }
    }

    @Test
    void aSpawnerDropsWhatIsAskedForAndTheGoalHasACount() {
        EditableLevel level = draft("things: ['spawner', 'acorn']", 0);

        assertThat(new LevelContents(level).spawns(Thing.ACORN)).isTrue();
        assertThat((String) level.get("collect")).matches("acorn:\\d");
    }

    @Test
    void aBegunLevelGetsWhatItsGoalsNeed() {
        EditableLevel level = draft("finish: {collect: 'jewel:all, 5:20'}", 0);

        assertThat(new LevelContents(level).has(Thing.CONTAINER)).isTrue();
        assertThat(level.keys()).containsEntry("collect", "jewel:all, 5:20").containsEntry("gems", "0-5");
    }

    @Test
    void everyPictureIsRoomyAndHasPartsThatThingsCanTake() {
        String marks = Stream.of(Thing.values()).map(Thing::marks).collect(Collectors.joining());

        assertThat(Thing.values()).allMatch(thing -> thing.marks().length() <= Thing.MOST_MARKS);
        assertThat(SilhouetteStock.ALL)
                .hasSizeGreaterThanOrEqualTo(GenerationOrder.MOST_LEVELS)
                .extracting(Silhouette::name)
                .doesNotHaveDuplicates();
        assertThat(SilhouetteStock.ALL).allSatisfy(picture -> {
            assertThat(picture.columns()).isBetween(7, 9);
            assertThat(picture.rows()).isBetween(7, 9);
            assertThat(String.join("", picture.lines()).replace(" ", ""))
                    .as(picture.name())
                    .hasSizeGreaterThanOrEqualTo(48);
            assertThat(picture.marks()).as(picture.name()).matches("[" + marks + "]+");
        });
    }

    @Test
    void aThingTakesItsOwnPartBeforeAnotherStandsInForIt() {
        Silhouette hut = new Silhouette("Hut", List.of("nnnnnnnn", "........", "bbbBBbbb"));

        PictureFit both = new PictureFit(hut, List.of(Thing.BOX, Thing.COVER));
        PictureFit boxes = new PictureFit(hut, List.of(Thing.BOX));

        assertThat(both.partsOf(Thing.BOX)).isEqualTo("b");
        assertThat(both.partsOf(Thing.COVER)).isEqualTo("n");
        assertThat(boxes.partsOf(Thing.BOX)).isEqualTo("bn");
        assertThat(boxes.misfit()).isBetween(both.misfit() + 1, PictureFit.MOST_MISFIT);
        assertThat(new PictureFit(hut, List.of(Thing.CAGE)).misfit()).isGreaterThan(PictureFit.MOST_MISFIT);
    }

    /** The first draft that succeeds. */
    private static EditableLevel draft(String keys, int index) {
        GenerationOrder order = GenerationOrder.read(Trees.parse("{winRate: 0.6, " + keys + "}"));
        LevelDrafter drafter = new LevelDrafter(order, index, new Rng(index));
        for (int attempt = 0; ; attempt++) {
            try {
                return drafter.draft(attempt, 0);
            } catch (ImpossibleOrder failed) {
                assertThat(attempt).as("%s: %s", keys, failed.getMessage()).isLessThan(60);
            }
        }
    }

    private static List<Boolean> outline(EditableLevel level) {
        TileGrid tiles = TileGrid.of(level);
        return tiles.cells().stream()
                .map(cell -> tiles.at(cell).equals(Tile.HOLE))
                .toList();
    }
}
