package dev.gemfall.client.shared.api;

import dev.gemfall.client.shared.platform.ChosenFile;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.Network;
import dev.gemfall.client.shared.platform.Platform;
import java.util.Map;
import java.util.function.Consumer;

/** Sends a request once and reads its answer. The game and the admin's site each decide what to do without one. */
public record ApiClient(Platform platform, int patienceSeconds) {

    /** For a request that must happen once, however often it is sent. */
    public static String newKey() {
        return "key-" + Math.random() + Math.random();
    }

    public <T> void send(ApiRequest<T> request, Map<String, String> headers, Consumer<ApiResponse<T>> then) {
        Object body = request.body();
        ChosenFile file = body instanceof ChosenFile chosen ? chosen : null;
        String text = body == null || file != null ? null : platform.json().write(body);
        var sent = new Network.Request(request.method(), request.path(), headers, text, file, patienceSeconds);
        platform.network().send(sent, response -> then.accept(read(request, response)));
    }

    public <T> ApiResponse<T> read(ApiRequest<T> request, Network.Response response) {
        JsonValue json = platform.json().read(response.body());
        return new ApiResponse<>(response.status(), json, response.etag(), request.reader());
    }
}
