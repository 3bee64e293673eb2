package dev.gemfall.server.play;

import java.security.SecureRandom;
import org.springframework.stereotype.Component;

/** Where the seeds of new games come from. */
@Component
public class Seeds {
    private final SecureRandom random = new SecureRandom();

    /** 31 bits that no player can predict. */
    public int next() {
        return random.nextInt() >>> 1;
    }
}
