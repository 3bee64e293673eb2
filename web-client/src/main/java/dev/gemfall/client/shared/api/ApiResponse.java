package dev.gemfall.client.shared.api;

import dev.gemfall.client.shared.api.model.Problem;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.Network;
import java.util.function.Function;

/** The server's answer, or the lack of one. */
public record ApiResponse<T>(int status, JsonValue json, String etag, Function<JsonValue, T> reader) {
    public boolean isOk() {
        return status >= 200 && status < 300;
    }

    /** Empty unless {@link #isOk}. */
    public T body() {
        return reader.apply(json);
    }

    /** Empty unless the server has refused the request. */
    public Problem problem() {
        return new Problem(json);
    }

    public String code() {
        return status == Network.UNREACHABLE ? "offline" : problem().code();
    }
}
