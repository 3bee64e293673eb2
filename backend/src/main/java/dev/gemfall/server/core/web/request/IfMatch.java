package dev.gemfall.server.core.web.request;

import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ETag;

/** The version that a writer has seen, so that nobody overwrites a change that they have not. */
public record IfMatch(@Nullable String header) {
    /** For the server's own writes. */
    public static final IfMatch ANY = new IfMatch("*");

    private static final Pattern ENCODINGS = Pattern.compile("(-(gzip|deflate|br|zstd)){1,3}$");

    public static IfMatch of(String version) {
        return new IfMatch('"' + version + '"');
    }

    /**
     * Call this under the lock that guards the write. A tag counts without its quotes, and as a proxy
     * that compresses hands it on: weakened, or with the encoding appended.
     *
     * @param present the version that the write replaces, without quotes; null if it makes something new
     */
    public void check(@Nullable String present) {
        if (header == null) {
            if (present != null) {
                throw new Problem(
                        ErrorCode.VERSION_REQUIRED,
                        "Send the ETag that you read as If-Match, or If-Match: * to overwrite whatever is there.");
            }
        } else if (!names(header, present)
                && ETag.parse(header).stream().noneMatch(tag -> tag.isWildcard() || names(tag.tag(), present))) {
            throw new Problem(
                    ErrorCode.CHANGED_MEANWHILE, "Somebody has changed this since you read it. Read it again.");
        }
    }

    private static boolean names(String tag, @Nullable String version) {
        return ENCODINGS.matcher(tag).replaceFirst("").equals(version);
    }
}
