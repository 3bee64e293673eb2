package dev.gemfall.server.game.setup;

import java.security.SecureRandom;
import org.springframework.stereotype.Component;

/** Where the seeds of new games, and the draws of ranked moves, come from. */
@Component
public class SeedSource {
    private final SecureRandom random = new SecureRandom();

    /** 31 bits that no player can predict. */
    public int next() {
        return random.nextInt() >>> 1;
    }
}
