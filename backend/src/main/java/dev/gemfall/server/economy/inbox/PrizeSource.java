package dev.gemfall.server.economy.inbox;

import java.util.UUID;

/** Something whose prizes can fall due while nobody plays. It is asked before an inbox is read, so nothing has to run on time. */
public interface PrizeSource {
    /** Sends the player what is due, in transactions of its own. */
    void sendDue(UUID player);
}
