package dev.gemfall.server.economy.wallet;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Kit;
import dev.gemfall.rules.game.Level;
import dev.gemfall.rules.game.Replay;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.game.Status;
import java.time.Duration;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.Predicate;

/**
 * An {@link Amateur} who plays for an hour a day, half of it on each game. Games, payouts and prices are the server's
 * code. Its bookkeeping is SQL, so lives, events, the endless cap and the best payout of a level are counted here.
 */
final class Career {
    private static final Duration PLAY_A_DAY = Duration.ofHours(1);
    /** For the map, the start card and the result. */
    private static final Duration BETWEEN_GAMES = Duration.ofSeconds(20);

    enum Habit {
        /** Uses the extras that are given, and buys each set as soon as the coins are there. */
        SAVER,
        /** As the saver, but also buys one extra for a lost game whenever the coins are there. */
        SPENDER,
        /** Throws away every coin and booster. */
        PENNILESS
    }

    private final Shipped shipped;
    private final EconomySettings economy;
    private final Habit habit;
    private final Random random;
    private final Amateur amateur;
    private final IdentityHashMap<Level, Integer> bestPayouts = new IdentityHashMap<>();
    private final List<Duration> setsBoughtAfter = new ArrayList<>();

    private final PrizeTally tally;
    private Duration unlimitedLivesUntil = Duration.ZERO;
    private int coinsFromPrizes;
    private int coinsFromGames;
    private Duration played = Duration.ZERO;
    private Duration playedInThePool = Duration.ZERO;
    private Duration towardsNextLife = Duration.ZERO;
    private int days;
    private int coins;
    private int extras;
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
        tally = new PrizeTally(shipped.events());
        receive(economy.welcome().amounts());
    }

    /** Stops earlier if so much has been played. */
    Career playUntil(Predicate<Career> done, Duration most) {
        while (!done.test(this) && played.compareTo(most) < 0) {
            if (played.dividedBy(PLAY_A_DAY) >= days) {
                startDay();
            }
            if (lives == 0 && !hasUnlimitedLives()) {
                waitsForLives++;
                lives = economy.mostLives();
            }
            if (playedInThePool.multipliedBy(2).compareTo(played) < 0) {
                playPool();
            } else {
                playBoard();
            }
            spend();
        }
        return this;
    }

    Duration played() {
        return played;
    }

    /** The time played until each purchase. */
    List<Duration> setsBoughtAfter() {
        return setsBoughtAfter;
    }

    int level() {
        return boardsWon + 1;
    }

    Duration playedOnTheBoard() {
        return played.minus(playedInThePool);
    }

    /** Of the coins that games and events have paid. */
    double shareOfPrizes() {
        return (double) coinsFromPrizes / (coinsFromPrizes + coinsFromGames);
    }

    boolean ownsEverySet() {
        return setsOwned() == shipped.sets().size();
    }

    boolean hasWonEveryLevel() {
        return boardsWon == shipped.boards().size()
                && poolsWon == shipped.pools().size();
    }

    /** How often play had to stop until the lives were back. */
    int waitsForLives() {
        return waitsForLives;
    }

    @Override
    public String toString() {
        return "%s: %d minutes, %d boards, %d pools, %d waits for lives, %.1f%% of coins from prizes, %d minutes on the board, sets after %s minutes"
                .formatted(
                        habit,
                        played.toMinutes(),
                        boardsWon,
                        poolsWon,
                        waitsForLives,
                        100 * shareOfPrizes(),
                        playedOnTheBoard().toMinutes(),
                        setsBoughtAfter.stream().map(Duration::toMinutes).toList());
    }

    private void startDay() {
        tally.startDay(days).forEach(this::claim);
        receive(economy.dailyRewards()
                .get(days++ % economy.dailyRewards().size())
                .amounts());
        lives = economy.mostLives();
        endlessCoinsLeft = economy.endlessCoinsPerDay();
    }

    private void receive(Map<String, Integer> gift) {
        coins += gift.getOrDefault(LedgerAssets.COINS, 0);
        extras += gift.getOrDefault(Input.EXTRA, 0);
    }

    private void claim(Contents prize) {
        receive(prize.amounts());
        coinsFromPrizes += prize.amounts().getOrDefault(LedgerAssets.COINS, 0);
        int minutes = prize.amounts().getOrDefault(LedgerAssets.UNLIMITED_LIVES, 0);
        unlimitedLivesUntil = (hasUnlimitedLives() ? unlimitedLivesUntil : played).plusMinutes(minutes);
    }

    private boolean hasUnlimitedLives() {
        return unlimitedLivesUntil.compareTo(played) > 0;
    }

    private void playBoard() {
        boolean isNew = boardsWon < shipped.boards().size();
        Level level = isNew ? shipped.boards().get(boardsWon) : anyOf(shipped.boards());
        play(level, isNew, isNew).ifPresent(worth -> {
            payBeyondTheBest(level, worth);
            boardsWon += isNew ? 1 : 0;
        });
    }

    private void playPool() {
        Duration before = played;
        Kit kit = shipped.kit(setsOwned());
        if (poolsWon < shipped.pools().size()) {
            Level level = shipped.pools().get(poolsWon);
            play(level.with(kit), true, true).ifPresent(worth -> {
                payBeyondTheBest(level, worth);
                poolsWon++;
            });
        } else {
            Level level =
                    anyOf(shipped.pools().stream().filter(Level::isEndless).toList());
            int paid = Math.min(
                    endlessCoinsLeft, play(level.with(kit), true, false).orElse(0));
            endlessCoinsLeft -= paid;
            coins += paid;
            coinsFromGames += paid;
        }
        playedInThePool = playedInThePool.plus(played.minus(before));
    }

    /** What the win is worth; empty for a loss. */
    private OptionalInt play(Level level, boolean countsInQuests, boolean scoresInCups) {
        Game game = Replay.of(level, random.nextInt(), Stakes.REAL, List.of());
        amateur.play(game);
        if (game.status() != Status.WON && affordsExtra() && amateur.useExtra(game)) {
            coins -= extras > 0 ? 0 : economy.priceOfExtra(0);
            extras = Math.max(0, extras - 1);
            amateur.play(game);
        }
        boolean won = game.status() == Status.WON;
        boolean losesLife = !won && level.costsLife() && !hasUnlimitedLives();
        lives -= losesLife ? 1 : 0;
        if (countsInQuests && (won || losesLife)) {
            tally.count(game.result(), level(), scoresInCups).forEach(this::claim);
        }
        pass(Amateur.timeSpent(game).plus(BETWEEN_GAMES));
        return won
                ? OptionalInt.of((level.paysForStars() ? economy.payout(game.stars()) : 0) + game.coins())
                : OptionalInt.empty();
    }

    private boolean affordsExtra() {
        return switch (habit) {
            case SAVER -> extras > 0;
            case SPENDER -> extras > 0 || coins >= economy.priceOfExtra(0);
            case PENNILESS -> false;
        };
    }

    private void pass(Duration time) {
        Duration each = Duration.ofMinutes(economy.minutesPerLife());
        played = played.plus(time);
        towardsNextLife = lives < economy.mostLives() ? towardsNextLife.plus(time) : Duration.ZERO;
        if (towardsNextLife.compareTo(each) >= 0) {
            towardsNextLife = towardsNextLife.minus(each);
            lives++;
        }
    }

    private void payBeyondTheBest(Level level, int worth) {
        int paid = Math.max(0, worth - bestPayouts.getOrDefault(level, 0));
        coins += paid;
        coinsFromGames += paid;
        bestPayouts.merge(level, worth, Math::max);
    }

    private void spend() {
        if (habit == Habit.PENNILESS) {
            coins = 0;
        } else if (!ownsEverySet() && coins >= shipped.priceOfSet(setsOwned())) {
            coins -= shipped.priceOfSet(setsOwned());
            setsBoughtAfter.add(played);
        }
    }

    private int setsOwned() {
        return 1 + setsBoughtAfter.size();
    }

    private Level anyOf(List<Level> levels) {
        return levels.get(random.nextInt(levels.size()));
    }
}
