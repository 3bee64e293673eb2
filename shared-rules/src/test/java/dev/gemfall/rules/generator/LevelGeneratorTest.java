package dev.gemfall.rules.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import dev.gemfall.rules.bot.strategy.BoardPlaytest;
import dev.gemfall.rules.bot.strategy.BotGameOutcome;
import dev.gemfall.rules.bot.strategy.BotStrength;
import dev.gemfall.rules.bot.strategy.EffortCounter;
import dev.gemfall.rules.bot.strategy.Playtest;
import dev.gemfall.rules.match.editing.CollectGoals;
import dev.gemfall.rules.match.editing.EditableLevel;
import dev.gemfall.rules.match.editing.TileGrid;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.match.level.Tile;
import dev.gemfall.rules.testing.Trees;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelGeneratorTest {
    private static final String ORCHARD = """
            {name: 'Orchard', chapter: 'Autumn', gems: '0-4', bonuses: true, collect: 'box:all, 0:20', moves: 30, tiles: [
              '- . . . . . . -', '. . . . . . . .', '. . . . . . . .', '. . . . . . . .', '. . . . . . . .',
              'box . . . . . . box', 'box box box:2 box:2 box:2 box:2 box box']}""";

    /** A change here changes the level that every stored seed gives. */
    @Test
    void aSeedGivesTheSameLevelEverywhere() {
        GeneratedLevel made = make("{winRate: 0.9, things: ['box', 'cherry'], seed: 7}");

        assertThat(made.level()).isEqualTo(Trees.object("""
                {mode: 'match', name: 'Velvet Whale', gems: '0-4', moves: 24,
                 collect: 'cherry:all, box:all', stars: [3400, 5200], bonuses: true, tiles: [
                  '- -     -     -      -     -      -     box box',
                  '- -     .     .      .     .      -     box box',
                  '- .     .     cherry .     cherry .     box -',
                  '. .     .     .      .     .      .     .   .',
                  '. .     .     .      .     .      .     .   .',
                  '. .     .     .      .     .      .     .   .',
                  '. .     .     .      .     .      .     .   -',
                  '- box:2 box:2 box:2  box:2 box:2  box:2 -   -',
                  '- -     box:2 box:2  box:2 box:2  -     -   -']}"""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            0.2  | 'grass', 'cage'
            0.6  | 'box', 'cherry'
            0.95 | 'teleports', 'separators', 'vase'
            """)
    void aLevelIsWholeAndKeepsItsWinRateOnSeedsThatItNeverSaw(double winRate, String things) {
        GeneratedLevel made = make("{winRate: " + winRate + ", things: [" + things + "]}");
        MatchLevel level = MatchLevelReader.read(made.level());

        assertThat(level.warnings()).isEmpty();
        assertThat(level.name()).isNotBlank();
        assertThat(level.goals().moves()).isBetween(15, 35);
        assertThat(level.goals().starScores()).hasSize(2).doesNotHaveDuplicates();
        assertThat(made.winRate()).isCloseTo(winRate, within(0.03));
        assertThat(rate(made, BotStrength.GREEDY)).isCloseTo(winRate, within(0.05));
        assertThat(rate(made, BotStrength.RANDOM)).isLessThan(winRate / 2);
    }

    @Test
    void finishingKeepsWhatIsPaintedAndSet() {
        String begun = """
                {name: 'Mine', moves: 22, stars: [100, 200], points: 5, tiles: [
                  '- . . . . . . -', '. . . . . . . .', '. . . 5 . . . .', '. . . . . . . .', '. . . . . . . .',
                  '. . . . . . . .', '. box:2 . . . . cage .']}""";
        TileGrid before = TileGrid.of(new EditableLevel(Trees.object(begun)));

        GeneratedLevel made = make("{winRate: 0.9, things: ['grass'], finish: " + begun + "}");

        TileGrid after = TileGrid.of(new EditableLevel(made.level()));
        assertThat(before.cells())
                .allMatch(cell -> before.at(cell).equals(Tile.PLAIN)
                        ? !after.at(cell).equals(Tile.HOLE)
                        : after.at(cell).equals(before.at(cell)));
        assertThat(made.level())
                .containsAllEntriesOf(Trees.object(
                        "{name: 'Mine', moves: 22, stars: [100, 200], points: 5, gems: '0-5', deal: false}"));
        assertThat(CollectGoals.words(new EditableLevel(made.level()))).contains("box", "cage", "grass");
        assertThat(rate(made, BotStrength.GREEDY)).isCloseTo(0.9, within(0.05));
    }

    @Test
    void retuningKeepsTheLookAndChangesLayersAndCountsIfNoLimitWillDo() {
        GeneratedLevel made = make("{winRate: 0.25, retune: " + ORCHARD + "}");

        assertThat(made.level())
                .containsEntry("name", "Orchard")
                .containsEntry("chapter", "Autumn")
                .containsKey("stars");
        assertThat(withoutLayers(made.level())).isEqualTo(withoutLayers(Trees.object(ORCHARD)));
        assertThat((int) made.level().get("moves")).isBetween(15, 35);
        assertThat(rate(made, BotStrength.GREEDY)).isCloseTo(0.25, within(0.05));
    }

    @Test
    void aTimedLevelIsRetunedByItsSeconds() {
        String timed = ORCHARD.replace("moves: 30", "seconds: 200");

        GeneratedLevel made = make("{winRate: 0.9, retune: " + timed + "}");

        assertThat(made.level())
                .doesNotContainKey("moves")
                .containsEntry("tiles", Trees.object(timed).get("tiles"));
        assertThat(rate(made, BotStrength.GREEDY)).isCloseTo(0.9, within(0.05));
    }

    @Test
    void anOrderThatNoLevelMeetsIsRefusedWithTheReason() {
        assertThatExceptionOfType(ImpossibleOrder.class)
                .isThrownBy(() -> make("{winRate: 0.99, finish: {moves: 8, collect: '0:500', columns: 5, rows: 5}}"))
                .withMessageStartingWith("No level was found that the greedy bot wins 99% of the time in 8 moves.")
                .withMessageContaining("about 0%");
    }

    @Test
    void aBegunBoardWithNoRoomIsRefusedWithTheThing() {
        assertThatExceptionOfType(ImpossibleOrder.class)
                .isThrownBy(() ->
                        make("{winRate: 0.5, things: ['flasks'], finish: {tiles: ['. . .', '. box .', '. . .']}}"))
                .withMessageContaining("no room for \"flasks\"");
    }

    @Test
    void theCallerCanCancelAfterAnyGame() {
        LevelGenerator generator = new LevelGenerator(GenerationOrder.read(Trees.parse("{winRate: 0.5}")));

        assertThatExceptionOfType(CancellationException.class)
                .isThrownBy(() -> generator.make(0, () -> {
                    throw new CancellationException();
                }));
    }

    private static GeneratedLevel make(String order) {
        return new LevelGenerator(GenerationOrder.read(Trees.parse(order))).make(0, () -> {});
    }

    private static double rate(GeneratedLevel made, BotStrength bot) {
        Playtest level = new BoardPlaytest(MatchLevelReader.read(made.level()));
        return IntStream.rangeClosed(1, level.usualGames())
                .map(seed -> level.play(bot, seed, false, new EffortCounter()).needed() == BotGameOutcome.NEVER ? 0 : 1)
                .average()
                .orElseThrow();
    }

    private static String withoutLayers(Map<String, Object> level) {
        return String.valueOf(level.get("tiles")).replaceAll(":\\d| ", "");
    }
}
