package dev.gemfall.server.web;

import org.jspecify.annotations.Nullable;
import org.springframework.http.ETag;

/** The version that a writer has seen, so that nobody overwrites a change that they have not. */
public record IfMatch(@Nullable String header) {
    /** For the server's own writes. */
    public static final IfMatch ANY = new IfMatch("*");

    public static IfMatch of(String version) {
        return new IfMatch('"' + version + '"');
    }

    /**
     * Call this under the lock that guards the write. A weak tag counts, since a proxy that compresses weakens them,
     * and so does one without its quotes.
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
        } else if (!header.equals(present)
                && ETag.parse(header).stream()
                        .noneMatch(tag -> tag.isWildcard() || tag.tag().equals(present))) {
            throw new Problem(
                    ErrorCode.CHANGED_MEANWHILE, "Somebody has changed this since you read it. Read it again.");
        }
    }
}
