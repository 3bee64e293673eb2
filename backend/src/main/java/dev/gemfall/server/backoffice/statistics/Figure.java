package dev.gemfall.server.backoffice.statistics;

import java.util.Locale;

/**
 * What the view {@code figure_count} counts, by a day, a subject and a detail. The database's triggers count all but the
 * purchases with coins. An edition is written as in {@code pond:2}.
 */
enum Figure {
    /** Players, by their day of joining. */
    JOINED,
    /** Players, by their day of joining. The detail is how many days later they came: 1, 7 or 30. */
    RETURNED,
    /** Players, by day. The subject is the month of their previous visit, as in {@code 2027-01}, or empty. */
    ACTIVE,
    /** Players, by the day of a visit. The subject is the day of their next. */
    NEXT_VISIT,
    /** Games, by the day of their first move, their mode and their kind. */
    GAMES,
    /** By day and the kind of reason. */
    COINS_IN,
    /** By day and the kind of reason. */
    COINS_OUT,
    /** Pieces, by day and item. The item is empty for what was sold before sales were counted. */
    SOLD,
    /** Coins, by day and item. */
    SOLD_FOR,
    /** Players, by the day on which they entered, the event and its round. */
    QUEST_PLAYERS,
    /** Players, by the day on which they entered, the event and its round. */
    CUP_PLAYERS,
    /** Players, by the day on which they first bought at its price, the event and its round. */
    SALE_PLAYERS,
    /** Players, by level. */
    WON,
    /** The winners' games up to their first win, by level. */
    TRIES,
    /** Players who have unlocked a level and not won it. The detail is started, reordered if a change of the order unlocked it, or else reached. */
    STOPPED,
    /** The same, by the day of their last visit. Only recent days are kept. */
    STOPPED_SEEN,
    /** Games that are over, by edition. The detail is won, lost or abandoned. */
    ATTEMPTS,
    /** The players of those games, by edition. */
    PLAYERS,
    /** Abandoned games, by edition. The detail is their number of inputs. */
    GAVE_UP;

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
