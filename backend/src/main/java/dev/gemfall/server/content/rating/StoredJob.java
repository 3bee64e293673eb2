package dev.gemfall.server.content.rating;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A job as any node sees it.
 *
 * @param status {@code queued}, {@code running}, {@code done}, {@code failed} or {@code cancelled}
 * @param reason why it has failed
 */
public record StoredJob<T>(
        UUID id,
        String status,
        int done,
        int total,
        @Nullable String reason,
        List<T> results) {}
