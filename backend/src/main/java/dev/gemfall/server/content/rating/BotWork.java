package dev.gemfall.server.content.rating;

/** The kinds of work in the ratings' queue. */
public enum BotWork {
    /** One level's games, for which somebody is waiting. */
    RATING(0, Math.max(1, Runtime.getRuntime().availableProcessors() - 1) + 8, "ratings"),
    ORDER(1, 4, "orders for levels"),
    LIST(2, 2, "ratings of lists"),
    /** The games by which the server finds its hard levels, a level at a time. */
    DIFFICULTY(2, 1, "level to judge"),
    /** Levels that the server makes for itself, one after another. */
    ROAD(2, 8, "levels for the road");

    /** Work gets a core only while none of a lower rank wants it. */
    final int rank;

    /** On one node. Each kind has places of its own, so that none can keep another out. */
    final int mostAtOnce;

    final String plural;

    BotWork(int rank, int mostAtOnce, String plural) {
        this.rank = rank;
        this.mostAtOnce = mostAtOnce;
        this.plural = plural;
    }
}
