package dev.gemfall.server.core.database;

import com.zaxxer.hikari.SQLExceptionOverride;
import java.sql.SQLException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Hikari shows this every failure of a statement or a commit. It keeps the last that was the disk's fault. */
final class DiskFailureRecorder implements SQLExceptionOverride {
    private final AtomicReference<@Nullable SQLException> last = new AtomicReference<>();

    /** Leaves it to Hikari whether the connection is still of use. */
    @java.lang.Override
    public SQLExceptionOverride.Override adjudicate(SQLException failure) {
        if (DatabaseOutage.isOfTheDisk(failure)) {
            last.set(failure);
        }
        return SQLExceptionOverride.Override.CONTINUE_EVICT;
    }

    /** Gives each failure only once. */
    Optional<SQLException> take() {
        return Optional.ofNullable(last.getAndSet(null));
    }
}
