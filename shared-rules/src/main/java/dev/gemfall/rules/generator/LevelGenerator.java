package dev.gemfall.rules.generator;

import dev.gemfall.rules.bot.strategy.BoardPlaytest;
import dev.gemfall.rules.bot.strategy.BotGameOutcome;
import dev.gemfall.rules.bot.strategy.BotStrength;
import dev.gemfall.rules.bot.strategy.EffortCounter;
import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.match.editing.BoardEdit;
import dev.gemfall.rules.match.editing.EditableLevel;
import dev.gemfall.rules.match.editing.LevelReport;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.level.TileWord;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Makes the levels of an order. */
public final class LevelGenerator {
    private static final int GAMES = 200;
    private static final int FIRST_SEED = 1_000_000;

    private final GenerationOrder order;

    public LevelGenerator(GenerationOrder order) {
        this.order = order;
    }

    /**
     * The same level for an order and index everywhere. Any number of threads may call it at once.
     *
     * @param afterEachGame may throw to cancel
     * @throws ImpossibleOrder if a bounded search finds no such level
     */
    public GeneratedLevel make(int index, Runnable afterEachGame) {
        Rng rng = new Rng(new Rng(order.seed()).state() + index);
        for (int attempt = 0; attempt < 30; attempt++) {
            EditableLevel level = order.retune() != null ? order.retune() : draw(rng);
            level = level.with("seconds", null).with("moves", 35);
            LevelReport report = LevelReport.of(level);
            if (report.level() == null || !report.findings().isEmpty()) {
                continue;
            }
            BoardPlaytest playtest = new BoardPlaytest(report.level());
            List<BotGameOutcome> wins = new ArrayList<>();
            for (int game = 0; game < GAMES; game++) {
                wins.add(playtest.play(BotStrength.GREEDY, FIRST_SEED + game, false, new EffortCounter()));
                afterEachGame.run();
            }
            wins.removeIf(game -> game.needed() == BotGameOutcome.NEVER);
            wins.sort(Comparator.comparing(BotGameOutcome::needed));
            int wanted = (int) (order.winRate() * GAMES);
            if (wins.size() > wanted) {
                int moves = wins.get(wanted).needed();
                int score = wins.get(wanted).score();
                wins.removeIf(game -> game.needed() > moves);
                level = level.with("moves", moves).with("stars", List.of(score / 2, score));
                return new GeneratedLevel(level.keys(), (double) wins.size() / GAMES);
            }
        }
        throw new ImpossibleOrder("No board with these things was won often enough.");
    }

    private EditableLevel draw(Rng rng) {
        EditableLevel level = new EditableLevel(TreeBuilder.of("mode", "match")
                .and("name", "Meadow " + rng.below(10_000))
                .and("gems", "0-4")
                .and("bonuses", true)
                .build());
        level = order.finish() == null ? level : order.finish();
        List<String> goals = new ArrayList<>(List.of(rng.below(5) + ":" + (50 + rng.below(20))));
        for (Thing thing : order.things()) {
            TileWord word = new TileWord(thing.word());
            if (word.layer() != null) {
                int cell = Cell.at(rng.below(3), 1 + rng.below(5));
                level = new BoardEdit(level).paint(cell, word);
                level = new BoardEdit(level).paint(Cell.at(7 - Cell.column(cell), Cell.row(cell)), word);
            }
        }
        return level.with("collect", String.join(", ", goals));
    }
}
