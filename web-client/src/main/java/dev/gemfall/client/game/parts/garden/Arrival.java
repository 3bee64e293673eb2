package dev.gemfall.client.game.parts.garden;

/**
 * What a player brings to the garden from the panel of a win. It is kept only in memory and used once, so that neither
 * a reload nor Back spends stars.
 *
 * @param goal the id of what they pressed Build for; empty if nothing is to be built
 * @param cost the stars that Build showed
 * @param chapterEnd as in {@link WinSummary}
 */
record Arrival(String goal, int cost, String chapterEnd) {
    static final Arrival PLAIN = new Arrival("", 0, "");

    /** Whether the player has agreed to this goal at its present cost, and can pay it. */
    boolean isFor(StarGoal offered) {
        return offered.id().equals(goal) && offered.cost() == cost && offered.isAffordable();
    }
}
