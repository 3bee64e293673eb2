package dev.gemfall.server.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.backoffice.statistics.FigureUpkeep;
import dev.gemfall.server.content.difficulty.LevelDifficulties;
import dev.gemfall.server.content.level.LevelCatalogue;
import dev.gemfall.server.core.process.schedule.CleanUpScheduler;
import dev.gemfall.server.testing.Authenticator;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteCalendar;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.Staff;
import dev.gemfall.server.testing.TestServer;
import dev.gemfall.server.testing.Uploads;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** A short life of a server, all through the API, that leaves rows in every table. */
final class Season {
    static final String REGISTERED = "Rosé 🌹";
    static final int HAMMER_PRICE = 120;

    private static final String OWN_LEVEL = "plum-tree";
    private static final List<String> COUNTDOWNS =
            List.of("nextLifeIn", "unlimitedLivesFor", "orderAwaitedFor", "endsIn");

    private final TestServer server;
    private final Client admin;
    private final Client rose;
    private final Client guest;
    private final Client shy;
    private final Client banned;
    private final List<String> uploads = new ArrayList<>();
    private final List<String> sharedRoutes = new ArrayList<>(List.of(
            "leaderboards/overall",
            "leaderboards/daily",
            "leaderboards/" + RemoteGame.FIRST_LEVEL,
            "leaderboards/" + RemoteGame.POOL_TUTORIAL));

    Season(TestServer server) {
        this.server = server;
        admin = server.admin().overwriting();
        rose = server.stranger().asGuest();
        guest = server.stranger().asGuest();
        shy = server.stranger().asGuest();
        banned = server.stranger().asGuest();
    }

    /** The admin is the first of its players. */
    KeptRelease.Memory live() {
        experiment();
        editLevels();
        server.bean(FigureUpkeep.class).run();
        editSettings();
        reskin();
        translate();
        planEvents();
        keepAccounts();
        helpPlayers();
        finishGames();
        playRanked();
        buildGarden();
        leaveGamesOpen();
        admin.put("admin/players/" + banned.id() + "/ban", "{reason: 'Rude names'}")
                .ok();
        return remember();
    }

    /** An answer or a refusal, without what depends on the second or the port. */
    static JsonNode ask(Client player, String route) {
        ObjectNode answer = (ObjectNode)
                JsonMapper.shared().readTree(player.get(route).response().body());
        COUNTDOWNS.forEach(
                key -> answer.findParents(key).forEach(owner -> owner.asObject().remove(key)));
        return answer.without("next");
    }

    static String digestOf(Client client, String url) {
        return DigestUtils.sha256Hex(Uploads.download(client, url).body());
    }

    /** First, because its clean-up would empty other tables. */
    private void experiment() {
        RemoteLevel level = new RemoteLevel(admin, RemoteGame.FIRST_LEVEL);
        level.save(((ObjectNode) level.current().get("published"))
                        .put("moves", 40)
                        .toString())
                .ok();
        JsonNode id = level.act("experiments", "{override: true}").ok().get("id");
        RemoteGame.start(server.stranger().asGuest(), level.id());
        server.passTime(Duration.ofHours(25));
        server.bean(CleanUpScheduler.class).run();
        RemoteGame.start(server.stranger().asGuest(), level.id());
        admin.post("admin/experiments/" + id + "/keep", "{side: 'a'}").ok();
    }

    private void editLevels() {
        admin.post("admin/levels", "{level: {name: 'Plum Tree', gems: '0-3', moves: 30, collect: '0:9'}}")
                .ok();
        RemoteLevel level = new RemoteLevel(admin, OWN_LEVEL);
        level.act("publish", "{before: 'morning-dew'}").ok();
        level.save("{name: 'Plum Tree', names: {de: 'Pflaumenbaum'}, gems: '0-4', moves: 2, targetScore: 99999}")
                .ok();
        level.act("publish", "{override: true}").ok();
        level.save("{name: 'Plum Tree', rows: 'to be decided'}").ok();
        new RemoteLevel(admin, "pool-picnic-basket").act("retire", "{}").ok();

        String job = admin.with("Prefer", "respond-async")
                .post("admin/ratings", Map.of("level", Client.json(RemoteLevel.EASY), "games", 10))
                .header("Location");
        while (admin.get(job).ok().get("rating").isNull()) {
            assertThat(admin.get(job).ok().get("status").asString()).isNotEqualTo("failed");
        }
    }

    private void editSettings() {
        ObjectNode hammer = (ObjectNode) admin.get("admin/settings/shop/hammer").ok();
        admin.put("admin/settings/shop/hammer", hammer.put("price", HAMMER_PRICE))
                .ok();
        for (int price : List.of(0, 1500)) {
            admin.put(
                            "admin/settings/object-sets/shells",
                            "{shop: {name: 'Shells', sprite: 'Shells/0', price: " + price
                                    + "}, levels: ['Shells/0', 'Shells/0']}")
                    .ok();
        }
    }

    private void planEvents() {
        RemoteCalendar calendar = new RemoteCalendar(server);
        String month = calendar.hours(-1, 24 * 30);
        calendar.event("kind: 'quest', counts: 'wins', milestones: [{at: 1, contents: {coins: 5}}], " + month);
        calendar.event("kind: 'cup', prizes: [{upTo: 1, contents: {coins: 5}}], " + month);
        calendar.put("admin/settings/shop/once", "{price: 1, limit: 1, contents: {dice: 1}}")
                .ok();
        calendar.put("admin/codes/ROSES", "{contents: {coins: 5}, limit: 9}").ok();
        RemoteCalendar.claim(
                        rose,
                        calendar.gift("{text: 'Welcome', contents: {dice: 1}}").ok())
                .ok();
        rose.buy("once", 1).ok();
        calendar.event("kind: 'sale', prices: {dice: 1}, " + month);
        shy.buy("dice", 1).ok();
        rose.post("me/codes", "{code: 'roses'}").ok();
        RemoteLevel.draft(admin, RemoteLevel.EASY)
                .act("publish", "{at: '" + calendar.in(Duration.ofDays(30)) + "'}")
                .ok();
        long revision = server.bean(LevelCatalogue.class)
                .list()
                .find(RemoteGame.FIRST_LEVEL)
                .revisionId();
        server.bean(LevelDifficulties.class).rate(revision);
    }

    private void helpPlayers() {
        Client support = Staff.key(server, "support").with("Idempotency-Key", "season");
        support.post("admin/players/" + guest.id() + "/grants", "{contents: {dice: 1}, reason: 'A lost game'}")
                .ok();
        support.post("admin/players/" + guest.id() + "/link", "{}").ok();
        admin.post("admin/orders", Map.of("player", rose.id(), "item", "dice", "transaction", "T-1"))
                .ok();
        admin.delete("admin/orders/T-2").ok();
        admin.post("admin/orders", Map.of("player", rose.id(), "item", "gone", "transaction", "T-3"))
                .problem(404, "no_such_item");
        admin.put(
                        "admin/settings/shop/purse",
                        "{kind: 'bundle', contents: {coins: 5000}, money: {amount: '4.99', currency: 'EUR', products: {apple: 'purse'}}}")
                .ok();
        rose.with("Idempotency-Key", "checkout")
                .post("me/checkouts", "{item: 'purse'}")
                .ok();
        Authenticator passkey = new Authenticator(server.address());
        passkey.addTo(server.stranger().asGuest(), "{}").ok();
        passkey.signIn(rose).problem(409, "other_account");
    }

    private void buildGarden() {
        admin.put("admin/settings/garden", """
                {areas: [{id: 'yard', name: 'Yard', chest: {contents: {bomb: 1}},
                          tasks: [{id: 'bench', name: 'Bench', cost: 1, looks: 3, place: {x: 0, y: 500, width: 200, height: 100}}]}],
                 starChest: {cost: 1, contents: {coins: 5}}}""").ok();
        rose.post("me/garden/bench", "{look: 2}").ok();
        rose.post("me/garden/chest-1", "{}").ok();
        rose.put("me/face", "{face: 9}").ok();
    }

    private void reskin() {
        uploads.add(Uploads.put(admin, "admin/assets/Shells/0", Uploads.png(8, 8, 0xFFEEDD))
                .ok()
                .get("url")
                .asString());
        uploads.add(Uploads.put(admin, "admin/assets/Sounds/swap.wav", Uploads.wav(800))
                .ok()
                .get("url")
                .asString());
        byte[] skin = Uploads.skin(
                "{title: 'Frostfall', palette: {sky: '#0b2545'}}", Map.of("gem-0.png", Uploads.png(8, 8, 0xDDEEFF)));
        Uploads.put(admin, "admin/skins/winter", skin).ok();
        admin.post("admin/skins/winter/activation", Map.of()).ok();
        uploads.add("/skin/"
                + admin.get("/skin/skin.json").ok().at("/sprites/gem-0").asString());
    }

    private void translate() {
        admin.post("admin/languages/fr/messages", Map.of("coins", "Pièces", "name.Plum Tree", "Le prunier"))
                .ok();
        admin.put("admin/settings/pages", "{support: {en: 'Write to us.', fr: 'Écrivez-nous.'}}")
                .ok();
    }

    private void keepAccounts() {
        rose.post("auth/register", Map.of("username", REGISTERED, "password", Client.PASSWORD))
                .ok();
        admin.with("Idempotency-Key", "a gift")
                .post(
                        "admin/players/" + rose.id() + "/grants",
                        Map.of("coins", 5000, "reason", "A gift, with a \\ and a ' in it"))
                .ok();
        rose.buy("hammer", HAMMER_PRICE).ok();
        rose.buy("set-vegetables", 2000).ok();
        rose.put("me/sets/fruits", "{on: false}").ok();
        rose.post("me/daily-reward", Map.of()).ok();
        shy.put("me/ranked", "{ranked: false}").ok();

        Client rude = server.stranger().asGuest();
        rude.register();
        admin.put("admin/players/" + rude.id() + "/name", "{name: 'Thistle'}").ok();
        rose.post("name-reports", "{name: 'Thistle'}").ok();
        admin.put("admin/players/" + rude.id() + "/kept-name", "{name: 'Thistle'}")
                .ok();
        rude.post("name-reports", Map.of("name", REGISTERED)).ok();
    }

    private void finishGames() {
        Stream.of(rose, shy, banned).forEach(player -> play(player, RemoteGame.FIRST_LEVEL, Integer.MAX_VALUE));
        RemoteGame.startRanked(rose, "daily").playRanked();
        RemoteGame abandoned = play(guest, RemoteGame.FIRST_LEVEL, 1);
        guest.delete(abandoned.path()).ok();

        // A win of the last pool level opens endless play.
        List<String> order = new ArrayList<>(admin.get("admin/level-order/pool")
                .ok()
                .get("levels")
                .valueStream()
                .map(JsonNode::asString)
                .toList());
        Collections.rotate(order, -1);
        admin.put("admin/level-order/pool", Map.of("levels", order)).ok();
        RemoteGame pool = RemoteGame.startRanked(rose, RemoteGame.POOL_TUTORIAL);
        server.passTime(Duration.ofMinutes(5));
        pool.sendAll(pool.botInputs());
        sharedRoutes.add("replays/" + pool.id());
        play(rose, "endless", Integer.MAX_VALUE);

        RemoteGame room = RemoteGame.openRoom(rose, RemoteGame.FIRST_LEVEL);
        List<RemoteGame> seats = List.of(room, room.joinedBy(guest));
        for (int move = 0; room.current().at("/state/status").asString().equals("playing"); move++) {
            seats.get(move % 2).playHint();
        }
    }

    private void playRanked() {
        Stream.of(rose, shy, banned)
                .forEach(player ->
                        RemoteGame.startRanked(player, RemoteGame.FIRST_LEVEL).playRanked());
        admin.get("admin/scores/outliers").ok();
        admin.put("admin/players/" + banned.id() + "/hidden", Map.of()).ok();
    }

    private void leaveGamesOpen() {
        play(shy, OWN_LEVEL, Integer.MAX_VALUE);
        play(guest, RemoteGame.POOL_TUTORIAL, 12);
        RemoteGame.start(shy, RemoteGame.POOL_TUTORIAL);
        RemoteGame watched = play(rose, RemoteGame.FIRST_LEVEL, 1);
        watched.send(1, List.of(Client.json("{type: 'booster', booster: 'hammer', at: [2, 2]}")))
                .ok();
        sharedRoutes.add("watch/" + watched.share());

        RemoteGame room = RemoteGame.openRoom(guest, RemoteGame.FIRST_LEVEL);
        room.joinedBy(shy).playHint();
        sharedRoutes.add("rooms/" + room.invitation());
    }

    private RemoteGame play(Client player, String level, int mostInputs) {
        RemoteGame game = RemoteGame.start(player, level);
        server.passTime(Duration.ofMinutes(5));
        game.sendAll(SavedGames.playOn(game.local(), mostInputs));
        return game;
    }

    private KeptRelease.Memory remember() {
        // Lives come back with time, so this lets all of them before anybody looks.
        server.passTime(Duration.ofHours(3));
        List<KeptRelease.Witness> players = new ArrayList<>();
        players.add(witness(
                admin,
                List.of(
                        "admin/audit",
                        "admin/levels?limit=200",
                        "admin/levels/" + OWN_LEVEL + "/revisions",
                        "admin/settings/shop",
                        "admin/settings/economy",
                        "admin/settings/pool-config",
                        "admin/settings/object-sets/shells",
                        "admin/settings/translations",
                        "admin/settings/pages",
                        "admin/assets",
                        "admin/skins/winter")));
        for (Client player : List.of(rose, guest, shy)) {
            List<String> routes = new ArrayList<>(List.of(
                    "me",
                    "me/garden",
                    "me/ledger",
                    "me/games",
                    "me/devices",
                    "me/daily-reward",
                    "shop",
                    "levels?limit=200"));
            player.get("me/games")
                    .ok()
                    .get("items")
                    .forEach(game -> routes.add("games/" + game.get("id").asString()));
            routes.addAll(sharedRoutes);
            players.add(witness(player, routes));
        }
        JsonNode refusal = ((ObjectNode) banned.get("me").problem(403, "banned")).retain("code", "reason");
        players.add(new KeptRelease.Witness(banned.token(), Map.of("me", refusal)));
        return new KeptRelease.Memory(
                server.bean(Clock.class).instant(),
                players,
                uploads.stream().collect(Collectors.toMap(url -> url, url -> digestOf(admin, url))));
    }

    private static KeptRelease.Witness witness(Client player, List<String> routes) {
        Map<String, JsonNode> answers = new LinkedHashMap<>();
        for (String route : routes) {
            player.get(route).ok();
            answers.put(route, ask(player, route));
        }
        return new KeptRelease.Witness(player.token(), answers);
    }
}
