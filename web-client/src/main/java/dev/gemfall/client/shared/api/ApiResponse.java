package dev.gemfall.client.shared.api;

import dev.gemfall.client.shared.api.model.Problem;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.Network;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The server's answer, or the lack of one.
 *
 * @param repeated whether an earlier try got no answer, and so may have taken effect
 */
public record ApiResponse<T>(int status, JsonValue json, String etag, Function<JsonValue, T> reader, boolean repeated) {
    public ApiResponse(int status, JsonValue json, String etag, Function<JsonValue, T> reader) {
        this(status, json, etag, reader, false);
    }

    public static <T> ApiResponse<T> unreachable(Function<JsonValue, T> reader) {
        return new ApiResponse<>(Network.UNREACHABLE, new JsonValue(null), "", reader);
    }

    /** A good answer that the client has worked out for itself. */
    public static <T> ApiResponse<T> ok(T body) {
        return new ApiResponse<>(200, new JsonValue(null), "", json -> body);
    }

    public ApiResponse<T> withRepeated(boolean newRepeated) {
        return new ApiResponse<>(status, json, etag, reader, newRepeated);
    }

    public <U> ApiResponse<U> withBody(U body) {
        return new ApiResponse<>(status, json, etag, ignored -> body, repeated);
    }

    public boolean isOk() {
        return status >= 200 && status < 300;
    }

    /** Empty unless {@link #isOk}. */
    public T body() {
        return reader.apply(json);
    }

    public void ifOkOrElse(Consumer<T> then, Runnable failed) {
        if (isOk()) {
            then.accept(body());
        } else {
            failed.run();
        }
    }

    /** Empty unless the server has refused the request. */
    public Problem problem() {
        return new Problem(json);
    }

    public String code() {
        return status == Network.UNREACHABLE ? "offline" : problem().code();
    }

    /** Whether the same request may well succeed later. */
    public boolean isTemporary() {
        return status == Network.UNREACHABLE
                || status >= 500
                || status == 429
                || problem().retryAfter() > 0;
    }

    /** Whether it is not known if the request has taken effect. */
    public boolean isUnanswered() {
        return status == Network.UNREACHABLE || (status >= 500 && !isOverloaded());
    }

    /** Whether this try or an earlier one may have taken effect unseen. */
    public boolean isInDoubt() {
        return isUnanswered() || (repeated && isTemporary());
    }

    public boolean isOverloaded() {
        return code().equals("overloaded");
    }
}
