package dev.gemfall.server.game.websocket;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Client;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** A WebSocket that reads nothing after its handshake, which the JDK's client cannot be made to do. */
final class RawSocket implements AutoCloseable {
    private final Socket socket = new Socket();

    RawSocket(Client client) throws IOException {
        socket.setReceiveBufferSize(1024);
        socket.connect(new InetSocketAddress(
                client.address().getHost(), client.address().getPort()));
        socket.getOutputStream()
                .write(String.join(
                                "\r\n",
                                "GET /api/v1/ws HTTP/1.1",
                                "Host: " + client.address().getAuthority(),
                                "Authorization: Bearer " + client.token(),
                                "Connection: Upgrade",
                                "Upgrade: websocket",
                                "Sec-WebSocket-Version: 13",
                                "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
                                "\r\n")
                        .getBytes(StandardCharsets.UTF_8));
        assertThat(socket.getInputStream().readNBytes(12)).asString().isEqualTo("HTTP/1.1 101");
    }

    /** Tells whether it could, which it cannot once the server has closed the connection. */
    boolean tell(String text) {
        byte[] payload = text.getBytes(StandardCharsets.UTF_8);
        // A whole text frame with a length of two bytes, masked with zeros.
        ByteBuffer frame = ByteBuffer.allocate(8 + payload.length)
                .putShort((short) 0x81fe)
                .putShort((short) payload.length)
                .putInt(0)
                .put(payload);
        try {
            socket.getOutputStream().write(frame.array());
            return true;
        } catch (IOException closed) {
            return false;
        }
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
