package dev.gemfall.server.testing;

import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ExtensionContext.StoreScope;

/** Fixtures that are slow to start: each is made on first use, and closed after its JVM's last test. */
public final class Shared {
    private Shared() {}

    /** Unit and integration tests each have their own, so they find the same whether or not they run in one JVM. */
    public static <T extends AutoCloseable> T instance(ExtensionContext test, Class<T> type) {
        boolean ofUnitTests =
                test.getRequiredTestClass().getNestHost().getName().endsWith("Test");
        // Not in the root context's store, which Maven renews for every class when it runs several JVMs.
        return test.getStore(StoreScope.LAUNCHER_SESSION, Namespace.create(ofUnitTests))
                .getOrComputeIfAbsent(type);
    }
}
