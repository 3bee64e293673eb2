package dev.gemfall.server.core.database;

import java.util.concurrent.CompletableFuture;
import org.apache.commons.io.function.Uncheck;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ApplicationContextInitializer;
import org.springframework.context.aot.AbstractAotProcessor;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.core.env.Environment;
import org.springframework.core.task.SimpleAsyncTaskExecutor;

/**
 * Starts the embedded database while Spring is starting, unless {@code spring.datasource.url} names another. Listed in
 * {@code META-INF/spring.factories}.
 */
final class EmbeddedDatabaseStarter implements ApplicationContextInitializer<GenericApplicationContext> {
    private static final String BEAN = "embeddedDatabase";

    @Override
    public void initialize(GenericApplicationContext context) {
        Environment settings = context.getEnvironment();
        if (Boolean.getBoolean(AbstractAotProcessor.AOT_PROCESSING)
                || !settings.getProperty("spring.datasource.url", "").isBlank()) {
            return;
        }
        DataDirectory directory = new DataDirectory(settings.getRequiredProperty("gemfall.data-dir"));
        CompletableFuture<EmbeddedDatabase> database = new SimpleAsyncTaskExecutor("postgres-")
                .submitCompletable(() -> new EmbeddedDatabase(directory, new DiskSpace(directory)));
        context.registerBean(BEAN, EmbeddedDatabase.class, database::join);
        // The bean does not exist yet if the process ends early, by a failure or a signal.
        SpringApplication.getShutdownHandlers().add(() -> stop(database));
    }

    private static void stop(CompletableFuture<EmbeddedDatabase> starting) {
        EmbeddedDatabase database = starting.exceptionally(failure -> null).join();
        if (database != null) {
            Uncheck.run(database::close);
        }
    }
}
