package dev.gemfall.rules.mode;

import dev.gemfall.rules.bot.strategy.BoardPlaytest;
import dev.gemfall.rules.bot.strategy.GreedyBot;
import dev.gemfall.rules.bot.strategy.Playtest;
import dev.gemfall.rules.bot.strategy.PoolBot;
import dev.gemfall.rules.bot.strategy.PoolPlaytest;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.GameResult;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Level;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInputReader;
import dev.gemfall.rules.match.PlayableMatchLevel;
import dev.gemfall.rules.match.booster.Booster;
import dev.gemfall.rules.match.booster.StartingBonus;
import dev.gemfall.rules.match.level.CounterIndex;
import dev.gemfall.rules.match.level.MatchKeys;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.pool.PlayablePoolLevel;
import dev.gemfall.rules.pool.PoolGame;
import dev.gemfall.rules.pool.PoolInputReader;
import dev.gemfall.rules.pool.level.PoolLevel;
import dev.gemfall.rules.tree.DocumentKey;
import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The kinds of game. Code that serves them all asks this list, so a new mode is added to the rules only here. */
@SuppressWarnings("ImmutableEnumChecker") // The lists are unmodifiable.
public enum Mode {
    MATCH(MatchLevel.MODE, MatchKeys.ALL, Booster.words(), StartingBonus.words()) {
        @Override
        public Level read(FieldReader document) {
            return new PlayableMatchLevel(MatchLevelReader.readFrom(document));
        }

        @Override
        public Input readInput(@Nullable Object tree) {
            return MatchInputReader.read(tree);
        }

        @Override
        public @Nullable Input hint(Game game) {
            return GreedyBot.next((MatchGame) game);
        }

        @Override
        public Playtest playtest(Level level) {
            return new BoardPlaytest(((PlayableMatchLevel) level).level());
        }

        @Override
        public Object howItPlays(Level level) {
            return ((PlayableMatchLevel) level).level().howItPlays();
        }

        @Override
        public List<String> lessonsFor(String booster) {
            return startingBonuses().contains(booster) ? StartingBonus.lessons() : super.lessonsFor(booster);
        }

        @Override
        public List<String> counters() {
            List<String> counters = new ArrayList<>(List.of(GameResult.GEMS, GameResult.BONUSES));
            for (int counter = 0; counter < CounterIndex.COUNT; counter++) {
                counters.add(CounterIndex.name(counter));
            }
            return counters;
        }
    },

    POOL(PoolLevel.MODE, PoolLevel.keys(), List.of(Input.EXTRA), List.of()) {
        @Override
        boolean recognizes(@Nullable Object document) {
            return PoolLevel.isOne(document);
        }

        @Override
        public Level read(FieldReader document) {
            return PlayablePoolLevel.of(PoolLevel.readFrom(document));
        }

        @Override
        public Input readInput(@Nullable Object tree) {
            return PoolInputReader.read(tree);
        }

        @Override
        public @Nullable Input hint(Game game) {
            return PoolBot.next((PoolGame) game);
        }

        @Override
        public Playtest playtest(Level level) {
            return new PoolPlaytest((PlayablePoolLevel) level);
        }

        @Override
        public Object howItPlays(Level level) {
            PoolLevel pool = ((PlayablePoolLevel) level).level();
            return List.of(pool.seconds(), pool.lastTier(), pool.lastDroppedTier(), pool.objects());
        }

        @Override
        public List<String> counters() {
            return List.of(GameResult.MERGES);
        }
    };

    /** The mode of a level that no other mode recognizes. */
    public static final Mode DEFAULT = MATCH;

    private final String word;
    private final List<DocumentKey<?>> levelKeys;
    private final List<String> boosters;
    private final List<String> startingBonuses;

    Mode(String word, List<DocumentKey<?>> levelKeys, List<String> boosters, List<String> startingBonuses) {
        this.word = word;
        this.levelKeys = levelKeys;
        this.boosters = List.copyOf(boosters);
        this.startingBonuses = List.copyOf(startingBonuses);
    }

    /** The mode of any level document, valid or not. */
    public static Mode of(@Nullable Object document) {
        for (Mode mode : values()) {
            if (mode.recognizes(document)) {
                return mode;
            }
        }
        return DEFAULT;
    }

    /** The default mode if none has this name. */
    public static Mode named(String word) {
        return of(TreeBuilder.of("mode", word).build());
    }

    public static List<String> words() {
        List<String> words = new ArrayList<>();
        for (Mode mode : values()) {
            words.add(mode.word);
        }
        return words;
    }

    /** The name that levels and the API use. */
    public String word() {
        return word;
    }

    /** In the order in which an export writes them. */
    public List<DocumentKey<?>> levelKeys() {
        return levelKeys;
    }

    /** What an {@link Input} of this mode may spend before play begins, in the order in which a run of wins gives them. */
    public List<String> startingBonuses() {
        return startingBonuses;
    }

    /** What the levels must have taught before a player is offered a booster or a starting bonus. */
    public List<String> lessonsFor(String booster) {
        return List.of(booster);
    }

    /** What an {@link Input} of this mode may spend in play. */
    public List<String> boosters() {
        return boosters;
    }

    boolean recognizes(@Nullable Object document) {
        return document instanceof Map<?, ?> keys && word.equals(keys.get("mode"));
    }

    public abstract Level read(FieldReader document);

    /** As {@link Game#readInput}, with no game at hand. */
    public abstract Input readInput(@Nullable Object tree);

    public abstract @Nullable Input hint(Game game);

    public abstract Playtest playtest(Level level);

    /** Equal for two levels of this mode whose scores can be compared, whatever their names, looks and stars. */
    public abstract Object howItPlays(Level level);

    /** What a {@link GameResult} of this mode may count. */
    public abstract List<String> counters();
}
