package dev.gemfall.client.shared.platform;

import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The way to the server that served the page. Paths are relative to the page. */
public interface Network {
    /** The status of a request that got no answer in time. */
    int UNREACHABLE = 0;

    /**
     * Its body is {@code json}, the bytes of {@code file}, or nothing.
     *
     * @param seconds how long to wait for the answer
     */
    record Request(
            String method,
            String path,
            Map<String, String> headers,
            @Nullable String json,
            @Nullable ChosenFile file,
            int seconds) {}

    /** The {@code etag} is as it was sent, or empty. */
    record Response(int status, String body, String etag) {}

    interface Socket {
        boolean isOpen();

        void send(String message);

        void close();
    }

    void send(Request request, Consumer<Response> then);

    /** {@code closed} also runs if the socket never opens. */
    Socket connect(String path, Consumer<String> received, Runnable closed);
}
