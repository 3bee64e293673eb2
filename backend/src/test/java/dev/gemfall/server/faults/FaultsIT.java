package dev.gemfall.server.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteCalendar;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.SocketClient;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import tools.jackson.databind.JsonNode;

/**
 * Hurts a real server under load, and audits it afterwards. The properties make it the long drill of
 * docs/contributors/fault-drill.md.
 */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs POSIX signals")
class FaultsIT {
    private static final int SERVER_KILLS = Integer.getInteger("faults.serverKills", 1);
    private static final int DATABASE_KILLS = Integer.getInteger("faults.databaseKills", 1);
    private static final int FREEZES = Integer.getInteger("faults.freezes", 1);
    private static final int PLAYERS = 8;
    private static final String FOR_EVER = "from: '2020-01-01T00:00:00Z', until: '9000-01-01T00:00:00Z'";

    private final Semaphore acknowledged = new Semaphore(0);
    private final Random random = new Random(1);
    private final AtomicBoolean playing = new AtomicBoolean(true);
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Future<Regular>> players = new ArrayList<>();
    private final Map<String, LongSummaryStatistics> millis = new LinkedHashMap<>();

    @Test
    void allThatWasAcknowledgedIsStoredExactlyOnceWhateverDies(@TempDir Path data) throws Exception {
        try (Site site = new Site(data)) {
            Client admin = site.stranger().signedIn("admin", Site.ADMIN_PASSWORD);
            admin.put(
                            "admin/events/" + Auditor.QUEST_OF_WINS,
                            "{kind: 'quest', name: 'Drill', counts: 'wins', %s, milestones: %s}"
                                    .formatted(
                                            FOR_EVER,
                                            IntStream.rangeClosed(1, 12)
                                                    .mapToObj(
                                                            wins -> "{at: %d, contents: {coins: %<d}}".formatted(wins))
                                                    .toList()))
                    .ok();
            for (int number = 0; number < PLAYERS; number++) {
                Regular player = new Regular(site, acknowledged, number);
                admin.with("Idempotency-Key", "for " + number)
                        .post("admin/players/" + player.id + "/grants", "{coins: 1000000, reason: 'to shop'}")
                        .ok();
                players.add(threads.submit(() -> player.playWhile(playing::get)));
            }
            for (int kill = 0; kill < SERVER_KILLS; kill++) {
                letThemPlay();
                aMoveKeepsItsDrawThroughAKill(site, "cup-" + kill, admin.at(site.address()));
            }
            assertThat(site.log()).contains("that the last run left behind");
            for (int kill = 0; kill < DATABASE_KILLS; kill++) {
                letThemPlay();
                killDatabase(site, kill % 2 == 0);
            }
            for (int freeze = 0; freeze < FREEZES; freeze++) {
                letThemPlay();
                freezeDatabase(site, admin.at(site.address()));
            }
            letThemPlay();
            playing.set(false);

            List<Regular> regulars = audit(site);
            aBacklogIsShed(site);
            stoppingFinishesWhatHasBegun(site);
            assertThat(site.log())
                    .doesNotContain(
                            "A request failed",
                            Site.ADMIN_PASSWORD,
                            Site.METRICS_TOKEN,
                            site.databasePassword(),
                            admin.token())
                    .doesNotContain(regulars.stream()
                            .map(regular -> regular.player.token())
                            .toList());
        } finally {
            playing.set(false);
            threads.shutdownNow();
        }
        assertThat(data.resolve("postgres/data/postmaster.pid")).doesNotExist();
    }

    private void letThemPlay() throws Exception {
        acknowledged.drainPermits();
        boolean goesOn = acknowledged.tryAcquire(30 + random.nextInt(150), 1, TimeUnit.MINUTES);
        for (Future<Regular> player : players) {
            if (player.isDone()) {
                player.get();
            }
        }
        assertThat(goesOn).as("play goes on").isTrue();
    }

    private void aMoveKeepsItsDrawThroughAKill(Site site, String cup, Client admin) throws Exception {
        RemoteGame game = RemoteGame.startRanked(site.stranger().asGuest(), RemoteGame.FIRST_LEVEL);
        List<Map<String, Object>> move = game.botInputs(1);
        JsonNode answer = game.send(0, move).ok();

        aCupIsPaidOnceThroughAKill(site, cup, admin);

        RemoteGame again = game.at(site.address());
        JsonNode repeated = again.send(0, move).ok();
        assertThat(repeated.get("draws")).hasSize(1).isEqualTo(answer.get("draws"));
        assertThat(repeated.get("state")).isEqualTo(answer.get("state"));
        assertThat(again.current().get("inputs").findValues("draw")).containsExactly(answer.at("/draws/0"));
    }

    /** A lock on one winner stops the settlement between marking the group and sending its prizes. */
    private void aCupIsPaidOnceThroughAKill(Site site, String cup, Client admin) throws Exception {
        admin.put(
                        "admin/events/" + cup,
                        "{kind: 'cup', name: 'Cup', prizes: [{upTo: 50, contents: {coins: 70}}], " + FOR_EVER + "}")
                .ok();
        List<Client> winners =
                Stream.generate(() -> site.stranger().asGuest()).limit(3).toList();
        winners.forEach(
                winner -> RemoteGame.startRanked(winner, RemoteGame.FIRST_LEVEL).playRanked());
        try (Connection database = site.connect();
                Statement statement = database.createStatement()) {
            statement.execute(
                    "BEGIN; SELECT FROM player WHERE id = '" + winners.get(2).id() + "' FOR UPDATE");
            admin.overwriting().post("admin/events/" + cup + "/end", Map.of()).ok();
            Future<Answer> unanswered = threads.submit(() -> winners.get(0).get("me/inbox"));
            JdbcClient sql = JdbcClient.create(new SingleConnectionDataSource(database, true));
            Site.await(() -> sql.sql(
                            "SELECT EXISTS (SELECT FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY (pg_blocking_pids(pid)))")
                    .query(Boolean.class)
                    .single());
            site.killServer();
            assertThatThrownBy(unanswered::get).isInstanceOf(ExecutionException.class);
        }
        site.startServer();

        for (Client winner : winners) {
            assertThat(RemoteCalendar.coinsSentTo(winner.at(site.address())))
                    .as("the quest's prize, and the cup's")
                    .containsExactly(1, 70);
        }
    }

    private void killDatabase(Site site, boolean everyProcess) throws Exception {
        long revivals = revivals(site);
        site.signalDatabase("KILL", everyProcess);
        time("from a killed database until ready", () -> {
            Site.await(() ->
                    site.stranger().get("/actuator/health/liveness").status() == 200 && revivals(site) > revivals);
            site.awaitReadiness(200);
        });
    }

    private static long revivals(Site site) {
        return site.log()
                .lines()
                .filter(line -> line.endsWith("The database answers again"))
                .count();
    }

    private void freezeDatabase(Site site, Client player) throws Exception {
        site.signalDatabase("STOP", true);
        try {
            time("from a freeze until the first 503", () -> player.get("me").problem(503, "unavailable"));
            site.awaitReadiness(503);
            time(
                    "for a later 503",
                    () -> assertThat(player.get("me").header("Retry-After")).isEqualTo("2"));
            site.stranger().get("/actuator/health/liveness").ok();
            assertThat(site.stranger()
                            .with("Authorization", "Bearer " + Site.METRICS_TOKEN)
                            .get("/actuator/prometheus")
                            .response()
                            .body())
                    .contains("gemfall_database_up 0");
        } finally {
            site.signalDatabase("CONT", true);
        }
        time("from a thaw until ready", () -> site.awaitReadiness(200));
    }

    private List<Regular> audit(Site site) throws Exception {
        List<Regular> regulars = new ArrayList<>();
        for (Future<Regular> player : players) {
            regulars.add(player.get(1, TimeUnit.MINUTES));
        }
        try (Connection database = site.connect()) {
            Auditor auditor = new Auditor(database);
            regulars.forEach(auditor::check);
            auditor.checkTheBooks();
        }
        System.out.printf(
                "Audited %d inputs, %d purchases, %d prizes and %d wins, after %d repeated requests%n",
                regulars.stream()
                        .flatMap(regular -> regular.inputs.values().stream())
                        .mapToInt(List::size)
                        .sum(),
                regulars.stream().mapToInt(regular -> regular.purchases.size()).sum(),
                regulars.stream().mapToInt(regular -> regular.prizes.size()).sum(),
                regulars.stream().mapToInt(regular -> regular.rewards.size()).sum(),
                regulars.stream().mapToInt(regular -> regular.repeats).sum());
        millis.forEach((what, times) ->
                System.out.printf("Milliseconds %s: %d to %d%n", what, times.getMin(), times.getMax()));
        return regulars;
    }

    /** A locked table keeps every worker waiting, so that the other requests queue up. */
    private void aBacklogIsShed(Site site) throws Exception {
        Client player = site.stranger().asGuest();
        CountDownLatch shed = new CountDownLatch(1);
        List<Future<Answer>> answers = new ArrayList<>();
        try (Connection database = site.connect();
                Statement sql = database.createStatement()) {
            sql.execute("BEGIN; LOCK token");
            for (int request = 0; request < 4 * Site.WORKERS; request++) {
                answers.add(threads.submit(() -> {
                    Answer answer = player.get("me/ledger");
                    if (answer.response().body().contains("\"overloaded\"")) {
                        shed.countDown();
                    }
                    return answer;
                }));
            }
            assertThat(shed.await(50, TimeUnit.SECONDS)).as("a request is shed").isTrue();
        }
        for (Future<Answer> answer : answers) {
            assertThat(answer.get().status()).isIn(200, 503);
        }
        player.get("me/ledger").ok();
    }

    private static void stoppingFinishesWhatHasBegun(Site site) throws Exception {
        Client player = site.stranger().asGuest();
        String body = "{\"level\": \"" + RemoteGame.FIRST_LEVEL + "\"}";
        try (SocketClient socket = new SocketClient(player);
                Socket slow = new Socket(
                        InetAddress.getLoopbackAddress(), site.address().getPort())) {
            BufferedReader answer =
                    new BufferedReader(new InputStreamReader(slow.getInputStream(), StandardCharsets.UTF_8));
            slow.getOutputStream()
                    .write(("POST /api/v1/games HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer " + player.token()
                                    + "\r\nContent-Type: application/json\r\nExpect: 100-continue\r\nContent-Length: "
                                    + body.length() + "\r\n\r\n")
                            .getBytes(StandardCharsets.UTF_8));
            assertThat(answer.readLine()).startsWith("HTTP/1.1 100");

            site.server().askToStop();
            Site.await(() -> site.log().contains("Commencing graceful shutdown"));
            slow.getOutputStream().write(body.getBytes(StandardCharsets.UTF_8));

            assertThat(answer.lines()
                            .filter(line -> !line.isEmpty())
                            .findFirst()
                            .orElseThrow())
                    .startsWith("HTTP/1.1 201");
            assertThat(socket.next().get("closed").asInt()).isEqualTo(1001);
        }
    }

    private void time(String what, Runnable work) {
        long start = System.nanoTime();
        work.run();
        millis.computeIfAbsent(what, key -> new LongSummaryStatistics())
                .accept((System.nanoTime() - start) / 1_000_000);
    }
}
