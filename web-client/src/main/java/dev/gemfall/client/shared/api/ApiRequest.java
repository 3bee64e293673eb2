package dev.gemfall.client.shared.api;

import dev.gemfall.client.shared.api.model.PageOffer;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.List;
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

    /** The same call, for a route that lists something. The generated pages have no type in common, but all have one {@code next}. */
    public <I> ApiRequest<ListPage<I>> paged(Function<T, List<I>> items) {
        return readAs(json -> new ListPage<>(items.apply(reader.apply(json)), new PageOffer(json).next()));
    }

    /** The same call, with its answer read further. */
    public <U> ApiRequest<U> map(Function<T, U> mapper) {
        return readAs(json -> mapper.apply(reader.apply(json)));
    }

    /** The same call, with its answer read as another type. */
    public <U> ApiRequest<U> readAs(Function<JsonValue, U> other) {
        return new ApiRequest<>(method, path, body, other);
    }

    private ApiRequest<T> at(String other) {
        return new ApiRequest<>(method, other, body, reader);
    }
}
