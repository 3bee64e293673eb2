package dev.gemfall.client.platform.browser;

import dev.gemfall.client.platform.Network;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.websocket.WebSocket;

final class BrowserNetwork implements Network {
    private static final int OPEN = 1;

    @JSFunctor
    private interface Answered extends JSObject {
        void with(int status, String body);
    }

    @Override
    public void send(Request request, Consumer<Response> then) {
        fetch(
                request.method(),
                request.path(),
                request.json(),
                request.idempotencyKey(),
                (status, body) -> then.accept(new Response(status, body)));
    }

    @Override
    public Socket connect(String path, Consumer<String> received, Runnable closed) {
        WebSocket socket = new WebSocket(socketUrl(path));
        socket.onMessage(message -> received.accept(message.getDataAsString()));
        socket.onClose(event -> closed.run());
        return new Socket() {
            @Override
            public boolean isOpen() {
                return socket.getReadyState() == OPEN;
            }

            @Override
            public void send(String message) {
                socket.send(message);
            }

            @Override
            public void close() {
                socket.close();
            }
        };
    }

    @JSBody(
            params = {"method", "path", "json", "key", "answered"},
            script = """
            var headers = {}, status = 0;
            if (json) headers['Content-Type'] = 'application/json';
            if (key) headers['Idempotency-Key'] = key;
            fetch(path, {method: method, headers: headers, body: json, signal: AbortSignal.timeout(15000)})
                .then(function(response) { status = response.status; return response.text(); })
                .then(function(body) { answered(status, body); }, function() { answered(0, ''); });""")
    private static native void fetch(
            String method, String path, @Nullable String json, @Nullable String key, Answered answered);

    @JSBody(params = "path", script = "return new URL(path, location.href).href.replace('http', 'ws');")
    private static native String socketUrl(String path);
}
