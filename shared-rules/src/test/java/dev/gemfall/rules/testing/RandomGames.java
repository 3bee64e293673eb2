package dev.gemfall.rules.testing;

import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.engine.Move;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.grid.Position;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.StringJoiner;

/** Random levels and random inputs for them, the same for a seed on every run. */
public final class RandomGames {
    private final SplittableRandom random;

    public RandomGames(long seed) {
        random = new SplittableRandom(seed);
    }

    public Map<String, Object> level() {
        int columns = random.nextInt(3, chance(15) ? 17 : 10);
        int rows = random.nextInt(3, chance(15) ? 17 : 10);
        int colours = chance(5) ? 2 : random.nextInt(3, 8);
        Map<String, Object> level = new LinkedHashMap<>();
        level.put("gems", "0-" + (colours - 1));
        level.put("matchLength", chance(80) ? 3 : random.nextInt(4, 6));
        level.put("deal", chance(50));
        level.put("refill", chance(85));
        level.put("onlyMatchingSwaps", chance(85));
        level.put("shuffleWhenStuck", chance(90));
        level.put("points", chance(95) ? 10 : random.nextInt(Integer.MAX_VALUE));
        level.put("moves", chance(50) ? 0 : random.nextInt(5, 40));
        level.put("targetScore", chance(70) ? 0 : random.nextInt(5000));
        level.put("collect", chance(60) ? null : random.nextInt(colours) + ":" + random.nextInt(1, 60));
        level.put("tiles", tiles(columns, rows, colours));
        return level;
    }

    /** A legal move; null if the game is over. */
    public MatchInput move(MatchGame game) {
        int[] moves = new int[Move.MOST];
        int count = game.listMoves(moves);
        return count == 0 ? null : MatchInput.of(moves[random.nextInt(count)], Input.NO_TICK);
    }

    /** Any input that is well formed, legal or not. */
    public MatchInput anything(MatchGame game) {
        if (chance(15)) {
            MatchInput.Verb[] verbs = MatchInput.Verb.values();
            return new MatchInput.Command(verbs[random.nextInt(verbs.length)], Input.NO_TICK);
        }
        Grid grid = game.level().grid();
        Position from = new Position(random.nextInt(-1, grid.columns() + 1), random.nextInt(-1, grid.rows() + 1));
        Position to = new Position(from.column() + random.nextInt(-1, 2), from.row() + random.nextInt(-1, 2));
        return new MatchInput.Swap(from, to, Input.NO_TICK);
    }

    public boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }

    private List<String> tiles(int columns, int rows, int colours) {
        int clutter = random.nextInt(30);
        List<String> odd = List.of("#", "-", "_", "77");
        List<String> tiles = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            StringJoiner cells = new StringJoiner(" ");
            for (int column = 0; column < columns; column++) {
                String gem = chance(30) ? String.valueOf(random.nextInt(colours)) : ".";
                cells.add(chance(clutter) ? odd.get(random.nextInt(odd.size())) : gem);
            }
            tiles.add(cells.toString());
        }
        return tiles;
    }
}
