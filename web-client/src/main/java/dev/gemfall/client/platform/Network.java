package dev.gemfall.client.platform;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The way to the server that served the page. Paths are relative to the page. */
public interface Network {
    /** The status of a request that got no answer in time. */
    int UNREACHABLE = 0;

    record Request(
            String method,
            String path,
            @Nullable String json,
            @Nullable String idempotencyKey) {}

    record Response(int status, String body) {}

    interface Socket {
        boolean isOpen();

        void send(String message);

        void close();
    }

    void send(Request request, Consumer<Response> then);

    /** {@code closed} also runs if the socket never opens. */
    Socket connect(String path, Consumer<String> received, Runnable closed);
}
