package dev.gemfall.client.game.api;

import dev.gemfall.client.shared.api.Backoff;
import dev.gemfall.client.shared.platform.Json;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.Network;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.client.shared.platform.Storage;
import dev.gemfall.client.shared.platform.Timers;
import dev.gemfall.rules.Levels;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The REST routes that the client uses. The browser's cookie signs each request. */
public final class PlayerApi {
    /** The code with which every request of a banned player is refused. */
    public static final String BANNED = "banned";

    public static final String BASE = "api/v1/";

    private static final String RETURN_KEY = "gemfall.return-key";

    private static final int MOST_TRIES_UNANSWERED = 3;

    /** About two minutes, in which a whole school can sign in. */
    private static final int MOST_TRIES_OVERLOADED = 25;

    private final Network network;
    private final Storage storage;
    private final Timers timers;
    private final Json json;
    private Consumer<String> banned = reason -> {};
    private Consumer<String> identified = player -> {};

    public PlayerApi(Platform platform) {
        network = platform.network();
        storage = platform.storage();
        timers = platform.timers();
        json = platform.json();
    }

    /** For a request that must happen once, however often it is sent. */
    public static String newKey() {
        return "key-" + Math.random() + Math.random();
    }

    /** The route of a page's {@code next}, which names a host that a proxy may have changed; empty if there is none. */
    public static String routeOf(String url) {
        return url.isEmpty() ? "" : url.substring(url.indexOf(BASE) + BASE.length());
    }

    /** The listener gets the reason whenever a request is refused for a ban, before that request's own callback runs. */
    public void onBanned(Consumer<String> listener) {
        banned = listener;
    }

    /** The listener gets the id of whoever is signed in, or for nobody an empty one, whenever an answer tells. */
    public void onIdentified(Consumer<String> listener) {
        identified = listener;
    }

    /** Brings back a guest whose cookie has expired. */
    public void session(Consumer<Reply> then) {
        get("auth/session", session -> {
            String key = storage.get(RETURN_KEY);
            JsonValue player = session.body().child("player");
            if (session.isOk() && !player.exists() && key != null) {
                returnAsGuest(key, then);
                return;
            }
            if (session.isOk()) {
                keepReturnKey(session.body().text("returnKey"));
                identified.accept(player.text("id"));
            }
            then.accept(session);
        });
    }

    /** Answers with the new guest's session. */
    public void becomeGuest(Consumer<Reply> then) {
        send("POST", "auth/guest", null, guest -> {
            if (guest.isOk()) {
                session(then);
            } else {
                then.accept(guest);
            }
        });
    }

    public void me(Consumer<Reply> then) {
        get("me", me -> {
            if (me.isOk()) {
                identified.accept(me.body().text("id"));
            }
            then.accept(me);
        });
    }

    /** Every page of levels, joined into one. */
    public void levels(Consumer<Reply> then) {
        pagesFrom("levels", new ArrayList<>(), then);
    }

    /** Every page of the shop, joined into one. */
    public void shop(Consumer<Reply> then) {
        pagesFrom("shop", new ArrayList<>(), then);
    }

    /** Asking again with the same key buys nothing more. */
    public void buy(String item, int price, String key, Consumer<Reply> then) {
        sendOnce(
                "purchases",
                TreeBuilder.of("item", item).and("expectedPrice", price).build(),
                key,
                then);
    }

    public void switchSet(String type, boolean on, Consumer<Reply> then) {
        send("PUT", "me/sets/" + type, TreeBuilder.of("on", on).build(), then);
    }

    public void level(String id, Consumer<Reply> then) {
        get("levels/" + id, then);
    }

    /** Asking again with the same key gives the same game. */
    public void startGame(String level, String key, Consumer<Reply> then) {
        sendOnce(
                "games",
                TreeBuilder.of("level", level)
                        .and("rulesVersion", Levels.RULES_VERSION)
                        .build(),
                key,
                then);
    }

    /** A POST that happens once, however often it is sent with the same key. */
    public void sendOnce(String route, Map<String, Object> body, String key, Consumer<Reply> then) {
        write(new Network.Request("POST", BASE + route, json.write(body), key), new Backoff(), 1, false, then);
    }

    public void game(String id, Consumer<Reply> then) {
        get("games/" + id, then);
    }

    /** One of the site's own JSON files. */
    public void file(String path, Consumer<Reply> then) {
        send(new Network.Request("GET", path, null, null), then);
    }

    public void sendInputs(String game, Map<String, Object> batch, Consumer<Reply> then) {
        send(new Network.Request("POST", BASE + "games/" + game + "/inputs", json.write(batch), null), then);
    }

    private void returnAsGuest(String key, Consumer<Reply> then) {
        send("POST", "auth/return", TreeBuilder.of("returnKey", key).build(), reply -> {
            if (reply.isTemporary()) {
                then.accept(reply);
            } else {
                storage.remove(RETURN_KEY);
                session(then);
            }
        });
    }

    private void keepReturnKey(String key) {
        if (key.isEmpty()) {
            storage.remove(RETURN_KEY);
        } else {
            storage.put(RETURN_KEY, key);
        }
    }

    /** Every write is safe to repeat, so the way to find out what became of one without an answer is to send it again. */
    private void write(Network.Request request, Backoff backoff, int tries, boolean repeated, Consumer<Reply> then) {
        send(request, reply -> {
            int most = reply.isOverloaded() ? MOST_TRIES_OVERLOADED : reply.isUnanswered() ? MOST_TRIES_UNANSWERED : 1;
            if (tries < most) {
                timers.after(
                        backoff.afterFailure(reply),
                        () -> write(request, backoff, tries + 1, repeated || reply.isUnanswered(), then));
            } else {
                then.accept(new Reply(reply.status(), reply.body(), repeated));
            }
        });
    }

    private void pagesFrom(String route, List<Object> found, Consumer<Reply> then) {
        get(route, page -> {
            found.addAll(page.body().values("items"));
            if (!page.isOk()) {
                then.accept(page);
            } else if (page.body().raw("next") == null) {
                then.accept(new Reply(
                        page.status(),
                        new JsonValue(TreeBuilder.of("items", found).build())));
            } else {
                pagesFrom(routeOf(page.body().text("next")), found, then);
            }
        });
    }

    public void get(String route, Consumer<Reply> then) {
        file(BASE + route, then);
    }

    public void send(String method, String route, @Nullable Map<String, Object> body, Consumer<Reply> then) {
        write(
                new Network.Request(method, BASE + route, body == null ? null : json.write(body), null),
                new Backoff(),
                1,
                false,
                then);
    }

    /** Wraps a write's callback so that, if the write is in doubt, a route is read to see whether it is {@code done}. */
    public Consumer<Reply> orCheck(String route, Predicate<JsonValue> done, Consumer<Reply> then) {
        return reply -> {
            if (reply.isInDoubt()) {
                get(route, state -> then.accept(!state.isOk() ? reply : done.test(state.body()) ? state : Reply.NONE));
            } else {
                then.accept(reply);
            }
        };
    }

    private void send(Network.Request request, Consumer<Reply> then) {
        network.send(request, response -> {
            Reply reply = new Reply(response.status(), new JsonValue(json.parse(response.body())));
            if (reply.code().equals(BANNED)) {
                banned.accept(reply.body().text("reason"));
            } else if (reply.code().equals("not_signed_in")) {
                identified.accept("");
            }
            then.accept(reply);
        });
    }
}
