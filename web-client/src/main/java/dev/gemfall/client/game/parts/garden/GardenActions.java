package dev.gemfall.client.game.parts.garden;

/** What a player can ask of the garden, from the area itself or from the list of its tasks. */
interface GardenActions {
    /** Spends stars on a goal, or if some are missing leads to the next level. */
    void pursue(StarGoal goal);

    void changeLook(String task);
}
