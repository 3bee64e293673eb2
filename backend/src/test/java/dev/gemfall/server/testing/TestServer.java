package dev.gemfall.server.testing;

import dev.gemfall.rules.Levels;
import dev.gemfall.rules.testing.Trees;
import dev.gemfall.server.Gemfall;
import dev.gemfall.server.content.level.LevelCatalogue;
import dev.gemfall.server.content.level.LevelRevision;
import dev.gemfall.server.core.web.limit.SwitchedRateLimits;
import dev.gemfall.server.economy.wallet.Contents;
import dev.gemfall.server.economy.wallet.Wallet;
import dev.gemfall.server.game.setup.SeedSource;
import dev.gemfall.server.standing.ranking.LeaderboardKey;
import dev.gemfall.server.standing.ranking.LeaderboardWriter;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ApplicationListener;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.PayloadApplicationEvent;
import org.springframework.context.event.ApplicationEventMulticaster;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.core.io.ClassPathResource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.security.crypto.password.DelegatingPasswordEncoder;
import org.springframework.security.crypto.password.PasswordEncoder;
import org.springframework.security.crypto.password.Pbkdf2PasswordEncoder;
import org.springframework.security.crypto.password.Pbkdf2PasswordEncoder.SecretKeyFactoryAlgorithm;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * The real application on its embedded PostgreSQL, started once for all tests. Only its clock, its seeds, the
 * rounds of its password hash, the switch of its rate limits and its database's durability are the tests'. Tests share
 * it, so each makes players of its own.
 */
public final class TestServer implements AutoCloseable {
    public static final String ADMIN_PASSWORD = "a password for tests only";
    public static final String APP_ORIGIN = "https://app.example";
    /** Any port of it. To a browser it is another site than {@link #address}. */
    public static final String FRAMING_SITE = "http://localhost";

    public static final String APPLE_APP = "ABCDE12345.example.gemfall";
    public static final String ANDROID_FINGERPRINT = "FB:".repeat(31) + "FF";
    /** Every seed and every draw, but {@link #withDifferentSeeds} and {@link #withRandomSeeds}. */
    public static final int SEED = 20_261;

    private final Path dataDirectory = Files.createTempDirectory("gemfall-test");
    private final ConfigurableApplicationContext context;
    private final StatementCounter statements = new StatementCounter();
    private final AtomicInteger seedsDrawn = new AtomicInteger();
    private volatile IntSupplier seeds = () -> SEED;
    private volatile Duration clockOffset;
    private Client admin;

    /** Gives test constructors and methods the server, or a {@link Client} that is a new guest on it. */
    public static final class Extension implements ParameterResolver {
        @Override
        public boolean supportsParameter(ParameterContext parameter, ExtensionContext test) {
            return Set.of(TestServer.class, Client.class)
                    .contains(parameter.getParameter().getType());
        }

        @Override
        public Object resolveParameter(ParameterContext parameter, ExtensionContext test) {
            TestServer server = Shared.instance(test, TestServer.class);
            return parameter.getParameter().getType() == Client.class
                    ? server.stranger().asGuest()
                    : server;
        }
    }

    public TestServer() throws IOException {
        this(Instant.now(), true, Map.of());
        // Or the starter's quests would count in the tests that play far.
        sql().sql("UPDATE setting SET document = '{\"events\":[]}' WHERE name = 'events'")
                .update();
        // So that retuning the shipped economy changes no test of what is paid and charged.
        for (String setting : List.of("economy", "shop")) {
            sql().sql("UPDATE setting SET document = ? WHERE name = ?")
                    .params(
                            new ClassPathResource("prices/" + setting + ".json")
                                    .getContentAsString(StandardCharsets.UTF_8),
                            setting)
                    .update();
        }
    }

    /** A server of the caller's own. */
    public static TestServer with(Map<String, Object> settings) throws IOException {
        return new TestServer(Instant.now(), true, settings);
    }

    /** A server of the caller's own, whose clock starts at some moment, and which hashes passwords as a released one does. */
    public static TestServer asReleased(Instant start, Map<String, Object> settings) throws IOException {
        return new TestServer(start, false, settings);
    }

    private TestServer(Instant start, boolean hashesQuickly, Map<String, Object> settings) throws IOException {
        clockOffset = Duration.between(Instant.now(), start);
        UnpackedPostgres.copyWithDatabaseInto(dataDirectory);
        context = new SpringApplicationBuilder(Gemfall.class)
                .registerShutdownHook(false)
                .properties(settings)
                .initializers((GenericApplicationContext beans) -> {
                    beans.registerBean("testClock", Clock.class, ShiftedClock::new, bean -> bean.setPrimary(true));
                    beans.registerBean("testSeeds", SeedSource.class, TestSeeds::new, bean -> bean.setPrimary(true));
                    beans.registerBean(
                            "testLimits",
                            SwitchedRateLimits.class,
                            () -> new SwitchedRateLimits(beans.getEnvironment()),
                            bean -> bean.setPrimary(true));
                    if (hashesQuickly) {
                        beans.registerBean(
                                "testHash",
                                PasswordEncoder.class,
                                TestServer::quickHash,
                                bean -> bean.setPrimary(true));
                    }
                    beans.getBeanFactory().addBeanPostProcessor(statements);
                })
                .run(
                        "--server.address=127.0.0.1",
                        "--server.port=0",
                        "--spring.datasource.url=",
                        "--gemfall.clean-up.every=0",
                        "--gemfall.figures.every=0",
                        "--gemfall.road.every=" + settings.getOrDefault("gemfall.road.every", "0"),
                        "--gemfall.calendar.every=" + settings.getOrDefault("gemfall.calendar.every", "0"),
                        "--gemfall.backups.automatic=false",
                        "--gemfall.data-dir=" + dataDirectory,
                        "--gemfall.admin.password=" + ADMIN_PASSWORD,
                        "--gemfall.frame-ancestors=" + FRAMING_SITE + ":*",
                        "--gemfall.apps.apple=" + APPLE_APP,
                        "--gemfall.apps.android=example.gemfall=" + ANDROID_FINGERPRINT,
                        "--gemfall.cors.allowed-origins=" + APP_ORIGIN);
    }

    public URI address() {
        return URI.create("http://127.0.0.1:" + context.getEnvironment().getProperty("local.server.port"));
    }

    public Path dataDirectory() {
        return dataDirectory;
    }

    public Client stranger() {
        return new Client(address());
    }

    public Client admin() {
        if (admin == null) {
            admin = stranger().signedIn("admin", ADMIN_PASSWORD);
        }
        return admin;
    }

    public <T> T bean(Class<T> type) {
        return context.getBean(type);
    }

    public JdbcClient sql() {
        return bean(JdbcClient.class);
    }

    /** While the server runs. */
    public synchronized void passTime(Duration duration) {
        OffsetDateTime now = OffsetDateTime.now(bean(Clock.class));
        sql().sql("INSERT INTO served_hour SELECT generate_series(?, ?, interval '1 hour') ON CONFLICT DO NOTHING")
                .params(now.truncatedTo(ChronoUnit.HOURS), now.plus(duration))
                .update();
        setClockBy(duration);
    }

    /** As an outage does, or a correction of the machine's clock. */
    public synchronized void setClockBy(Duration duration) {
        clockOffset = clockOffset.plus(duration);
        if (admin != null && admin.get("auth/session").ok().get("player").isNull()) {
            admin = null;
        }
    }

    /** Moves the clock to just after the next midnight UTC. */
    public void startNextDay() {
        OffsetDateTime now = OffsetDateTime.now(bean(Clock.class));
        passTime(
                Duration.between(now, now.toLocalDate().plusDays(1).atTime(0, 1).atOffset(ZoneOffset.UTC)));
    }

    /** Lists a level after all others, opens it to a player, and gives its id. */
    public String addLevel(Client player, String document) {
        String id = "test-" + UUID.randomUUID();
        sql().sql("""
                        WITH revision AS (
                            INSERT INTO level_revision (level_id, document, created_at) VALUES (:id, :document, now())
                            RETURNING id)
                        INSERT INTO level SELECT :id, :mode, (SELECT max(position) + 1 FROM level), id FROM revision""")
                .param("id", id)
                .param("mode", Levels.read(Trees.parse(document)).mode())
                .param("document", JsonMapper.shared().writeValueAsString(Trees.parse(document)))
                .update();
        unlock(player, id);
        return id;
    }

    /** Gives the player a run of so many first-try wins, with no game. */
    public void giveStreak(Client player, int wins) {
        sql().sql("""
                INSERT INTO win_streak (player_id, wins, first_try) VALUES (?, ?, false)
                ON CONFLICT (player_id) DO UPDATE SET wins = excluded.wins""").params(player.id(), wins).update();
    }

    /** Has the player win all of the board's levels before the one with this number, with no game. */
    public void bringTo(Client player, int number) {
        sql().sql("""
                INSERT INTO progress SELECT ?, id, 1, 0, 0, ? FROM level WHERE mode = 'match' AND status = 'PUBLISHED'
                ORDER BY position LIMIT ? ON CONFLICT DO NOTHING""")
                .params(player.id(), OffsetDateTime.now(bean(Clock.class)), number - 1)
                .update();
    }

    public void unlock(Client player, String level) {
        sql().sql("INSERT INTO progress VALUES (?, ?, 0, 0, 0, ?)")
                .params(player.id(), level, OffsetDateTime.now(bean(Clock.class)))
                .update();
    }

    /** Enters a score on a level's leaderboard, for a game that has no inputs, and gives that game's id. */
    public String enterScore(Client player, String level, int score) {
        UUID id = player.id();
        UUID game = UUID.randomUUID();
        LevelCatalogue levels = bean(LevelCatalogue.class);
        LevelRevision revision = levels.revision(levels.list().find(level).revisionId());
        sql().sql("""
                INSERT INTO game (id, creator_id, kind, mode, revision_id, seed, rules_version, sequence, status, open,
                                  started_at, played_at, ranked)
                VALUES (?, ?, 'listed', 'match', ?, 1, 2, 0, 'playing', false, now(), now(), true)""").params(game, id, revision.id()).update();
        bean(TransactionTemplate.class)
                .executeWithoutResult(transaction -> bean(LeaderboardWriter.class)
                        .enter(LeaderboardKey.of(revision), id, score, game, revision.id()));
        return game.toString();
    }

    /** Has today's challenge be this level, whatever other tests have added. */
    public void makeChallenge(String level) {
        sql().sql("""
                INSERT INTO challenge SELECT ?, revision_id, 77 FROM level WHERE id = ?
                ON CONFLICT (day) DO UPDATE SET revision_id = excluded.revision_id, seed = excluded.seed""").params(LocalDate.now(bean(Clock.class)), level).update();
    }

    /** Otherwise every game has the same seed. */
    public void withDifferentSeeds(Runnable test) {
        withSeeds(() -> SEED + seedsDrawn.incrementAndGet(), test);
    }

    /** Seeds and draws that tell nothing of each other, as a real server's, but are the same on every run. */
    public void withRandomSeeds(Runnable test) {
        Random random = new Random(SEED);
        withSeeds(() -> random.nextInt() >>> 1, test);
    }

    private void withSeeds(IntSupplier others, Runnable test) {
        IntSupplier usual = seeds;
        seeds = others;
        try {
            test.run();
        } finally {
            seeds = usual;
        }
    }

    /** How many SQL statements the server prepares meanwhile. */
    public int statementsFor(Runnable work) {
        int before = statements.count();
        work.run();
        return statements.count() - before;
    }

    /** Has a listener hear the server's events of one type while a test runs. */
    public <T> void listening(Class<T> type, Consumer<T> listener, Runnable test) {
        ApplicationEventMulticaster events = bean(ApplicationEventMulticaster.class);
        ApplicationListener<PayloadApplicationEvent<Object>> added = ApplicationListener.forPayload(event -> {
            if (type.isInstance(event)) {
                listener.accept(type.cast(event));
            }
        });
        events.addApplicationListener(added);
        try {
            test.run();
        } finally {
            events.removeApplicationListener(added);
        }
    }

    public void give(Client player, String asset, int amount) {
        UUID id = player.id();
        bean(TransactionTemplate.class).executeWithoutResult(transaction -> {
            if (amount < 0) {
                bean(Wallet.class).take(id, asset, -amount, "grant", UUID.randomUUID());
            } else {
                bean(Wallet.class).give(id, Contents.of(asset, amount), "grant", UUID.randomUUID());
            }
        });
    }

    /** Runs a test with some keys of a setting replaced, through the admin's route. */
    public void withSetting(String name, String keys, Runnable test) {
        String route = "admin/settings/" + name;
        ObjectNode document = (ObjectNode) admin().get(route).ok();
        withSettingsRestored(() -> {
            admin().overwriting()
                    .put(route, document.setAll((ObjectNode) Client.json(keys)))
                    .ok();
            test.run();
        });
    }

    /** Behind the API's back, which lets no object set go. */
    public void withSettingsRestored(Runnable test) {
        List<Map<String, Object>> before =
                sql().sql("SELECT name, document FROM setting").query().listOfRows();
        try {
            test.run();
        } finally {
            before.forEach(row -> sql().sql("UPDATE setting SET document = :document WHERE name = :name")
                    .params(row)
                    .update());
        }
    }

    @Override
    public void close() throws IOException {
        context.close();
        FileSystemUtils.deleteRecursively(dataDirectory);
    }

    /** The full rounds would take a minute of a run. {@link ServerProcess} has them. */
    private static PasswordEncoder quickHash() {
        return new DelegatingPasswordEncoder(
                "pbkdf2",
                Map.of(
                        "pbkdf2",
                        new Pbkdf2PasswordEncoder("", 16, 1000, SecretKeyFactoryAlgorithm.PBKDF2WithHmacSHA256)));
    }

    private final class TestSeeds extends SeedSource {
        @Override
        public int next() {
            return seeds.getAsInt();
        }
    }

    private final class ShiftedClock extends Clock {
        @Override
        public Instant instant() {
            return Instant.now().plus(clockOffset);
        }

        @Override
        public ZoneId getZone() {
            return ZoneOffset.UTC;
        }

        @Override
        public Clock withZone(ZoneId zone) {
            return Clock.offset(Clock.system(zone), clockOffset);
        }
    }
}
