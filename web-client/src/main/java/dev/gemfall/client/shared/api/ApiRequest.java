package dev.gemfall.client.shared.api;

import dev.gemfall.client.shared.platform.JsonValue;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A call of one route. The classes in {@code api.routes} make these.
 *
 * @param path relative to the site, with its parameters encoded
 * @param body a tree to send as JSON, or a {@link ChosenFile} to send as it is
 * @param reader gives the body of a good answer its type
 */
public record ApiRequest<T>(
        String method, String path, @Nullable Object body, Function<JsonValue, T> reader) {
    /** A null value adds nothing. */
    public ApiRequest<T> query(String name, @Nullable Object value) {
        return value == null ? this : at(path + (path.contains("?") ? "&" : "?") + name + "=" + value);
    }

    /** The request for a page's {@code next}, whose URL names a host that a proxy may have changed. */
    public ApiRequest<T> nextPage(String url) {
        return at(url.substring(url.indexOf("api/v1/")));
    }

    /** The same call, with its answer read further. */
    public <U> ApiRequest<U> map(Function<T, U> mapper) {
        return new ApiRequest<>(method, path, body, json -> mapper.apply(reader.apply(json)));
    }

    private ApiRequest<T> at(String other) {
        return new ApiRequest<>(method, other, body, reader);
    }
}
