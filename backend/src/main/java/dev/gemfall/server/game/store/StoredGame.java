package dev.gemfall.server.game.store;

import dev.gemfall.rules.GameSpec;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Status;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A game's row. With its inputs, this is all that a game is.
 *
 * @param kit the hash of a pool game's config and sets
 * @param sequence how many inputs have been accepted
 * @param bonusesPlaced how many of them, from the first, are starting bonuses
 * @param idleInputs how many of them changed nothing
 * @param open false once it is won, ended or abandoned
 * @param givenUp whether its player has abandoned it by asking for just that
 * @param clockSetBack whether the server's clock has been set back since it began
 * @param shared whether it has a link, so that somebody may be following it
 * @param changes how often it has changed other than by an input. A batch that was judged before a change is judged again
 * @param ranked whether it was started as a ranked game, and has not been unranked
 * @param rankedDay for a player's first attempt at a day's challenge, that day
 */
public record StoredGame(
        UUID id,
        GameKind kind,
        String mode,
        long revisionId,
        @Nullable String kit,
        int seed,
        int rulesVersion,
        int sequence,
        int bonusesPlaced,
        int idleInputs,
        Status status,
        boolean open,
        boolean givenUp,
        Instant startedAt,
        Instant playedAt,
        boolean clockSetBack,
        boolean shared,
        int changes,
        boolean ranked,
        @Nullable LocalDate rankedDay) {

    /** The row once it has taken more inputs. An abandoned game stays abandoned. */
    public StoredGame after(List<Input> inputs, int idle, Status next, boolean staysRanked, Instant now) {
        int placed = (int) inputs.stream().filter(input -> !input.beginsPlay()).count();
        return new StoredGame(
                id,
                kind,
                mode,
                revisionId,
                kit,
                seed,
                placed == 0 ? rulesVersion : Math.max(rulesVersion, GameSpec.BONUSES_SINCE),
                sequence + inputs.size(),
                bonusesPlaced + placed,
                idleInputs + idle,
                next,
                open && !next.isFinal(),
                givenUp,
                startedAt,
                now,
                !knowsItsAge(now),
                shared,
                changes,
                staysRanked,
                rankedDay);
    }

    /** A game that was abandoned for another, or for its age, still takes what a device has played of it offline. */
    public boolean takesInputs() {
        return open || !(givenUp || isCoOp());
    }

    /** Whether the time since {@link #startedAt} is as long as the game has really run. */
    public boolean knowsItsAge(Instant now) {
        return !clockSetBack && !playedAt.isAfter(now.plus(GameLimits.CLOCK_SLACK));
    }

    /** Where a play clock stands at some moment if it has run since the start. */
    public long tickAt(Instant moment) {
        return Duration.between(startedAt, moment).toMillis() * Input.TICKS_PER_SECOND / 1000;
    }

    public boolean hasMove() {
        return sequence > bonusesPlaced;
    }

    public int idleInputsLeft() {
        return GameLimits.MOST_IDLE_INPUTS - idleInputs;
    }

    public boolean isCoOp() {
        return kind == GameKind.COOP;
    }

    /** Neither boosters nor hints are allowed. */
    public boolean isUnaided() {
        return rankedDay != null;
    }

    /** False also for a lost game, which is still open to an {@code extra}. */
    public boolean isBeingPlayed() {
        return open && status == Status.PLAYING;
    }

    public boolean isAbandoned() {
        return !open && !status.isFinal();
    }
}
