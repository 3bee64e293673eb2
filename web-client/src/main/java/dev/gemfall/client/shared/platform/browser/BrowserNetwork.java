package dev.gemfall.client.shared.platform.browser;

import dev.gemfall.client.shared.platform.Network;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import org.teavm.jso.websocket.WebSocket;

final class BrowserNetwork implements Network {
    private static final int OPEN = 1;

    @JSFunctor
    interface Answered extends JSObject {
        void with(int status, String body, String etag);
    }

    @Override
    public void send(Request request, Consumer<Response> then) {
        JSMapLike<JSString> headers = JSObjects.createWithoutProto();
        request.headers().forEach((name, value) -> headers.set(name, JSString.valueOf(value)));
        fetch(
                request.method(),
                request.path(),
                headers,
                request.json(),
                request.file() instanceof BrowserFile chosen ? chosen.file() : null,
                request.seconds(),
                (status, body, etag) -> then.accept(new Response(status, body, etag)));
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
            params = {"method", "path", "headers", "json", "file", "seconds", "answered"},
            script = """
            var answer;
            if (json || file) headers['Content-Type'] = json ? 'application/json' : 'application/octet-stream';
            if (path.startsWith('api/')) headers['Accept-Language'] = document.documentElement.lang;
            // For a cookie that works in another site's frame.
            if (window.top !== window) headers['Gemfall-Framed'] = 'true';
            fetch(path, {method: method, headers: headers, body: json || file, signal: AbortSignal.timeout(seconds * 1000)})
                .then(function(response) { answer = response; return response.text(); })
                .then(function(body) { answered(answer.status, body, answer.headers.get('ETag') || ''); },
                    function() { answered(0, '', ''); });""")
    private static native void fetch(
            String method,
            String path,
            JSObject headers,
            @Nullable String json,
            @Nullable JSObject file,
            int seconds,
            Answered answered);

    @JSBody(params = "path", script = "return new URL(path, location.href).href.replace('http', 'ws');")
    private static native String socketUrl(String path);
}
