package dev.gemfall.server.testing;

import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ExtensionContext.StoreScope;

/** Fixtures that are slow to start: each is made on first use, and closed after its JVM's last test. */
public final class Shared {
    private Shared() {}

    /** Not in the root context's store, which Maven renews for every class when it runs several JVMs. */
    public static <T extends AutoCloseable> T instance(ExtensionContext test, Class<T> type) {
        return test.getStore(StoreScope.LAUNCHER_SESSION, Namespace.GLOBAL).getOrComputeIfAbsent(type);
    }
}
