package dev.gemfall.server.core.web.request;

import java.net.URI;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;

/** The header {@code Prefer: respond-async} of RFC 7240, with which a caller asks for a job in place of its result. */
public final class PreferAsync {
    public static final String HEADER = "Prefer";
    public static final String VALUE = "respond-async";

    private PreferAsync() {}

    public static boolean isIn(@Nullable String header) {
        return header != null && header.toLowerCase(Locale.ROOT).contains(VALUE);
    }

    public static ResponseEntity<Object> accepted(String path, Object job) {
        return ResponseEntity.accepted()
                .location(URI.create(path))
                .header("Preference-Applied", VALUE)
                .body(job);
    }
}
