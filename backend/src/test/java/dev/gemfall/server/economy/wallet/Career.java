package dev.gemfall.server.economy.wallet;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Level;
import dev.gemfall.rules.game.Replay;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.booster.StartingBonus;
import dev.gemfall.server.content.difficulty.Difficulty;
import dev.gemfall.server.game.payout.WinStreak;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;

/**
 * An {@link Amateur} who plays for an hour a day, half of it on each game. Games, payouts and prices are the server's
 * code. Its bookkeeping is SQL, so lives, events, the garden, the run of wins and the endless cap are counted here.
 */
final class Career {
    private static final Duration PLAY_A_DAY = Duration.ofHours(1);
    /** For the map, the start card, the result and the garden. */
    private static final Duration BETWEEN_GAMES = Duration.ofSeconds(20);
    /** The road's levels are stood in for by the campaign's from this one on. */
    private static final int LIKE_THE_ROAD_FROM = 20;

    enum Habit {
        /** Uses the extras and the starting bonuses that are given, and buys each set as soon as the coins are there. */
        SAVER,
        /** As the saver, but with all the sets buys an extra at each loss and the starting bonuses for each hard level. */
        SPENDER,
        /** Uses no coin, booster or starting bonus. */
        PENNILESS
    }

    /** What one of the games has taken and paid. */
    static final class Earnings {
        private Duration played = Duration.ZERO;
        private int coins;

        Duration played() {
            return played;
        }

        double coinsAMinute() {
            return coins * 60.0 / played.toSeconds();
        }
    }

    private final Shipped shipped;
    private final EconomySettings economy;
    private final Habit habit;
    private final Random random;
    private final Amateur amateur;
    private final PrizeTally events;
    private final ChestTally garden;
    private final Purse purse = new Purse();
    private final Earnings board = new Earnings();
    private final Earnings pool = new Earnings();
    private final List<Duration> setsBoughtAfter = new ArrayList<>();

    private Level nextBoard;
    private boolean firstTry = true;
    private int streak;
    private Duration unlimitedLivesUntil = Duration.ZERO;
    private Duration towardsNextLife = Duration.ZERO;
    private int coinsFromPrizes;
    private int days;
    private int lives;
    private int endlessCoinsLeft;
    private int boardsWon;
    private int poolsWon;
    private int waitsForLives;

    Career(Shipped shipped, Habit habit, int seed) {
        this.shipped = shipped;
        this.habit = habit;
        economy = shipped.economy();
        random = new Random(seed);
        amateur = new Amateur(random);
        events = new PrizeTally(shipped.events());
        garden = new ChestTally(shipped.garden());
        nextBoard = shipped.boards().get(0);
        purse.add(economy.welcome());
    }

    /** Stops earlier if so much has been played in all. */
    Career playUntil(Predicate<Career> done, Duration most) {
        while (!done.test(this) && played().compareTo(most) < 0) {
            if (played().dividedBy(PLAY_A_DAY) >= days) {
                startDay();
            }
            if (lives == 0 && !hasUnlimitedLives()) {
                waitsForLives++;
                lives = economy.mostLives();
            }
            if (pool.played.compareTo(board.played) < 0) {
                playPool();
            } else {
                playBoard();
            }
            buySet();
        }
        return this;
    }

    Duration played() {
        return board.played.plus(pool.played);
    }

    Earnings board() {
        return board;
    }

    Earnings pool() {
        return pool;
    }

    /** The time played until each purchase. */
    List<Duration> setsBoughtAfter() {
        return setsBoughtAfter;
    }

    int level() {
        return boardsWon + 1;
    }

    /** Of the coins that games, events and chests have paid. */
    double shareOfPrizes() {
        return (double) coinsFromPrizes / (coinsFromPrizes + board.coins + pool.coins);
    }

    /** Of what was wanted since the last set was bought. */
    double shareOfHelpAfforded() {
        return purse.shareOfHelpAfforded();
    }

    /** Of the coins that games, events and chests have paid. */
    double shareUnspent() {
        return (double) purse.of(LedgerAssets.COINS) / (coinsFromPrizes + board.coins + pool.coins);
    }

    boolean ownsEverySet() {
        return setsOwned() == shipped.sets().size();
    }

    boolean hasFinishedTheGarden() {
        return garden.isFinished();
    }

    boolean hasWonEveryLevel() {
        return boardsWon >= shipped.boards().size()
                && poolsWon == shipped.pools().size();
    }

    /** How often play had to stop until the lives were back. */
    int waitsForLives() {
        return waitsForLives;
    }

    @Override
    public String toString() {
        return ("%s: %d minutes, %d boards, %d pools, %d waits for lives, coins a minute %.0f on the board and %.0f in the pool, "
                        + "%.0f%% from prizes, %.0f%% unspent, %.0f%% of help afforded, sets after %s minutes")
                .formatted(
                        habit,
                        played().toMinutes(),
                        boardsWon,
                        poolsWon,
                        waitsForLives,
                        board.coinsAMinute(),
                        pool.coinsAMinute(),
                        100 * shareOfPrizes(),
                        100 * shareUnspent(),
                        100 * shareOfHelpAfforded(),
                        setsBoughtAfter.stream().map(Duration::toMinutes).toList());
    }

    private void startDay() {
        events.startDay(days).forEach(this::claim);
        purse.add(economy.dailyRewards().get(days++ % economy.dailyRewards().size()));
        lives = economy.mostLives();
        endlessCoinsLeft = economy.endlessCoinsPerDay();
    }

    private void claim(Contents prize) {
        purse.add(prize);
        coinsFromPrizes += prize.amounts().getOrDefault(LedgerAssets.COINS, 0);
        int minutes = prize.amounts().getOrDefault(LedgerAssets.UNLIMITED_LIVES, 0);
        unlimitedLivesUntil = (hasUnlimitedLives() ? unlimitedLivesUntil : played()).plusMinutes(minutes);
    }

    private boolean hasUnlimitedLives() {
        return unlimitedLivesUntil.compareTo(played()) > 0;
    }

    private void playBoard() {
        Difficulty difficulty = shipped.difficulties().get(nextBoard.name());
        MatchGame game = (MatchGame) start(nextBoard);
        placeBonuses(game, difficulty);
        // Stands for the draws of a ranked game, with which spare moves earn stars.
        game.play(new MatchInput.Unrank(false));
        boolean won = play(nextBoard, game, board, true);
        streak = won ? streak + (firstTry ? 1 : 0) : 0;
        firstTry = won;
        if (won) {
            pay(board, difficulty.payout(economy, game.stars()) + game.coins());
            garden.add(game.stars()).forEach(this::claim);
            List<Level> boards = shipped.boards();
            nextBoard = ++boardsWon < boards.size()
                    ? boards.get(boardsWon)
                    : anyOf(boards.subList(LIKE_THE_ROAD_FROM, boards.size()));
        }
    }

    private void placeBonuses(MatchGame game, Difficulty difficulty) {
        for (StartingBonus bonus : StartingBonus.values()) {
            if (habit == Habit.PENNILESS || !game.mayPlace(bonus, true)) {
                return;
            }
            boolean free = new WinStreak(streak).freeBonuses().contains(bonus.word());
            if (free
                    || (difficulty != Difficulty.NORMAL
                            && gets(bonus.word(), shipped.prices().get(bonus.word())))) {
                game.play(new MatchInput.PlaceBonus(bonus, free));
            }
        }
    }

    private void playPool() {
        boolean isNew = poolsWon < shipped.pools().size();
        Level level = isNew
                ? shipped.pools().get(poolsWon)
                : anyOf(shipped.pools().stream().filter(Level::isEndless).toList());
        Game game = start(level.with(shipped.kit(setsOwned())));
        if (!play(level, game, pool, isNew)) {
            return;
        }
        if (isNew) {
            poolsWon++;
            pay(pool, game.coins());
            garden.add(game.stars()).forEach(this::claim);
        } else {
            int paid = Math.min(endlessCoinsLeft, game.coins());
            endlessCoinsLeft -= paid;
            pay(pool, paid);
        }
    }

    private Game start(Level level) {
        return Replay.of(level, random.nextInt(), Stakes.REAL, List.of());
    }

    /** Tells whether it is won. */
    private boolean play(Level level, Game game, Earnings earnings, boolean scoresInCups) {
        amateur.play(game);
        if (game.status() != Status.WON
                && amateur.useExtra(game.copy())
                && gets(Input.EXTRA, economy.priceOfExtra(0))) {
            amateur.useExtra(game);
            amateur.play(game);
        }
        boolean won = game.status() == Status.WON;
        boolean losesLife = !won && level.costsLife() && !hasUnlimitedLives();
        lives -= losesLife ? 1 : 0;
        if (won || losesLife) {
            events.count(game.result(), level(), scoresInCups).forEach(this::claim);
        }
        pass(Amateur.timeSpent(game).plus(BETWEEN_GAMES), earnings);
        return won;
    }

    private boolean gets(String booster, int price) {
        return switch (habit) {
            case SAVER -> purse.take(booster, 1);
            case SPENDER -> ownsEverySet() ? purse.takeOrBuy(booster, price) : purse.take(booster, 1);
            case PENNILESS -> false;
        };
    }

    private void pass(Duration time, Earnings earnings) {
        Duration each = Duration.ofMinutes(economy.minutesPerLife());
        earnings.played = earnings.played.plus(time);
        towardsNextLife = lives < economy.mostLives() ? towardsNextLife.plus(time) : Duration.ZERO;
        if (towardsNextLife.compareTo(each) >= 0) {
            towardsNextLife = towardsNextLife.minus(each);
            lives++;
        }
    }

    private void pay(Earnings earnings, int coins) {
        earnings.coins += coins;
        purse.add(Contents.of(LedgerAssets.COINS, coins));
    }

    private void buySet() {
        if (habit != Habit.PENNILESS
                && !ownsEverySet()
                && purse.take(LedgerAssets.COINS, shipped.priceOfSet(setsOwned()))) {
            setsBoughtAfter.add(played());
        }
    }

    private int setsOwned() {
        return 1 + setsBoughtAfter.size();
    }

    private Level anyOf(List<Level> levels) {
        return levels.get(random.nextInt(levels.size()));
    }
}
