package dev.gemfall.server;

import dev.gemfall.server.limits.LevelLimits;
import dev.gemfall.server.limits.PlayerLimits;
import dev.gemfall.server.limits.SmallServer;
import dev.gemfall.server.limits.UploadLimits;
import dev.gemfall.server.testing.Client;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.ClassOrderer;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestClassOrder;
import org.junit.jupiter.api.io.TempDir;

/**
 * Tries every stated size on one start of the jar. It is the longest of the tests, and in this package it is among the
 * first to begin.
 */
@TestClassOrder(ClassOrderer.OrderAnnotation.class)
class SizeLimits {
    private static SmallServer smallServer;

    @BeforeAll
    static void start(@TempDir Path data) throws IOException {
        smallServer = new SmallServer(data);
    }

    @AfterEach
    void nothingHasGoneWrongInTheServer() {
        smallServer.assertNoNewError();
    }

    @AfterAll
    static void stop() {
        smallServer.close();
    }

    @Nested
    @Order(1)
    class OfUploads extends UploadLimits {
        OfUploads() {
            super(smallServer);
        }
    }

    @Nested
    @Order(2)
    class OfLevels extends LevelLimits {
        OfLevels() {
            super(smallServer);
        }
    }

    @Nested
    @Order(3)
    class OfPlayers extends PlayerLimits {
        OfPlayers() {
            super(smallServer);
        }
    }

    /** Last, since the bots then keep the machine busy. Each of these ratings takes tens of seconds. */
    @Nested
    @Order(4)
    class OfTheBotsQueue {
        @Test
        void waitingRatings() {
            Client impatient = smallServer.admin().with("Prefer", "respond-async");
            String rating = "{level: {columns: 16, rows: 16, gems: '0-1'}, games: 10000}";
            int workers = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);

            IntStream.range(0, workers + 8)
                    .forEach(place -> impatient.post("admin/ratings", rating).ok());

            impatient.post("admin/ratings", rating).problem(429, "ratings_busy");
        }
    }
}
