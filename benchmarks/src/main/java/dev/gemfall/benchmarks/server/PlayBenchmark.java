package dev.gemfall.benchmarks.server;

import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Ranked moves a second over the WebSocket, drawn, verified and committed, in turns with boardgame.io counting in memory. */
public final class PlayBenchmark {
    private static final int PLAYERS = 500;
    private static final int ROUNDS = 3;
    private static final Duration ROUND = Duration.ofSeconds(10);
    private static final Duration WARM_UP = Duration.ofSeconds(30);

    private PlayBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        try (PackagedServer server = new PackagedServer();
                BoardgameIoBaseline counter = new BoardgameIoBaseline();
                HttpConnection api = new HttpConnection(server.address())) {
            server.makeFirstLevelEndless();
            Random random = new Random(1);
            List<SoloPlayer> players = Stream.generate(
                            () -> new SoloPlayer(server.address(), api, PackagedServer.FIRST_LEVEL, random))
                    .limit(PLAYERS)
                    .toList();
            LoadGenerator ours = new LoadGenerator(players);
            LoadGenerator withState = new LoadGenerator(players.stream()
                    .<LoadGenerator.Player>map(player -> () -> player.move(true))
                    .toList());
            withState.warmUp(WARM_UP);
            ours.warmUp(WARM_UP);
            LoadGenerator theirs = new LoadGenerator(
                    Stream.generate(counter::newPlayer).limit(PLAYERS).toList());
            theirs.warmUp(WARM_UP);
            for (int round = 0; round < ROUNDS; round++) {
                ours.run(ROUND);
                withState.run(ROUND);
                theirs.run(ROUND);
            }
            checkStored(
                    server, players.stream().mapToInt(SoloPlayer::acknowledged).sum());
            System.out.println("boardgame.io: " + theirs);
            report("Gemfall", ours, theirs);
            report("Gemfall, answering with the whole state", withState, theirs);
        }
    }

    private static void report(String name, LoadGenerator ours, LoadGenerator theirs) {
        System.out.printf("%s: %s; ratio %.2f%n", name, ours, ours.perSecond() / theirs.perSecond());
    }

    private static void checkStored(PackagedServer server, int acknowledged) throws IOException, SQLException {
        try (Connection database = server.connect();
                Statement sql = database.createStatement();
                ResultSet stored = sql.executeQuery("SELECT count(*) FROM input_batch")) {
            if (!stored.next() || stored.getInt(1) != acknowledged) {
                throw new IllegalStateException("The log does not hold the " + acknowledged + " acknowledged moves");
            }
        }
    }
}
