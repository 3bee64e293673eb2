package dev.gemfall.client.admin.shell;

import dev.gemfall.client.shared.platform.ChosenFile;
import dev.gemfall.client.shared.platform.Json;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.Network;
import dev.gemfall.client.shared.platform.Platform;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes requests to the routes under {@code /api/v1/admin/}. A route with a leading slash is from the site's root. */
public final class AdminApi {
    static final String BASE = "api/v1/admin/";
    static final double RETRY_SECONDS = 2;

    private static final int PATIENCE_SECONDS = 180;

    /** What becomes of a request that the page does not deal with itself. */
    interface Troubles {
        boolean isWanted();

        /** Until it is, a request that fails takes the page's place. */
        boolean isShown();

        /** A write is sent (1), or its outcome is known (-1). */
        void countWrites(int change);

        /** Says why the page is waiting for the server; empty once it no longer is. */
        void showWaiting(String words);

        void signInAgain(Runnable retry);

        /** {@code overwrite} is null where there is nothing of the admin's own to put in its place. */
        void changedMeanwhile(@Nullable Runnable overwrite);

        void failed(Answer answer);
    }

    private final Platform platform;
    private final Troubles troubles;

    AdminApi(Platform platform, Troubles troubles) {
        this.platform = platform;
        this.troubles = troubles;
    }

    /** For an {@code Idempotency-Key}, or as the id of a write. */
    public static String newKey() {
        return "key-" + Math.random() + Math.random();
    }

    public AdminRequest get(String route) {
        return call("GET", route);
    }

    public AdminRequest post(String route) {
        return route.contains("dryRun=true") ? call("POST", route).storingNothing() : call("POST", route);
    }

    public AdminRequest put(String route) {
        return call("PUT", route);
    }

    public AdminRequest delete(String route) {
        return call("DELETE", route);
    }

    /** The items of every page of a list. */
    public void all(String route, Consumer<List<JsonValue>> then) {
        collect(route, new ArrayList<>(), then);
    }

    /** The route of the page after this one, whose URL names a host that a proxy may have changed; empty if none. */
    static String next(JsonValue page) {
        String url = page.text("next");
        return url.isEmpty() ? "" : "/" + url.substring(url.indexOf("api/v1/"));
    }

    static void send(Platform platform, String method, String path, @Nullable Object body, Consumer<Answer> then) {
        send(platform, method, path, Map.of(), body, then);
    }

    /** The body is a {@link ChosenFile} or a tree. */
    static void send(
            Platform platform,
            String method,
            String path,
            Map<String, String> headers,
            @Nullable Object body,
            Consumer<Answer> then) {
        Json json = platform.json();
        ChosenFile file = body instanceof ChosenFile chosen ? chosen : null;
        String text = body == null || file != null ? null : json.write(body);
        platform.network()
                .send(
                        new Network.Request(method, path, headers, text, file, PATIENCE_SECONDS),
                        response -> then.accept(Answer.of(json, response)));
    }

    private AdminRequest call(String method, String route) {
        return new AdminRequest(platform, troubles, method, route.startsWith("/") ? route.substring(1) : BASE + route);
    }

    private void collect(String route, List<JsonValue> found, Consumer<List<JsonValue>> then) {
        get(route).send(page -> {
            found.addAll(page.body().children("items"));
            String next = next(page.body());
            if (next.isEmpty()) {
                then.accept(found);
            } else {
                collect(next, found, then);
            }
        });
    }
}
