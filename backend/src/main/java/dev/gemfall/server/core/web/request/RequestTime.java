package dev.gemfall.server.core.web.request;

import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.rules.tree.TreeBuilder;
import dev.gemfall.server.core.time.TimeSpan;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a time in a request's field or parameter as a document's times are read. */
public final class RequestTime {
    private RequestTime() {}

    /** Null for null. Throws a {@link Problem} that names the field. */
    public static @Nullable Instant parse(String field, @Nullable String text) {
        FieldReader fields = FieldReader.of(TreeBuilder.of(field, text).build(), "A request");
        return Problem.ifBad(ErrorCode.INVALID_REQUEST, () -> {
                    Optional<Instant> time = Optional.ofNullable(TimeSpan.readTime(fields, field));
                    fields.check();
                    return time;
                })
                .orElse(null);
    }
}
