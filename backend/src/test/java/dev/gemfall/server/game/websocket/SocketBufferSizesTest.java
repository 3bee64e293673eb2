package dev.gemfall.server.game.websocket;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.TestServer;
import jakarta.websocket.WebSocketContainer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(TestServer.Extension.class)
class SocketBufferSizesTest {
    @Test
    void tomcatReadsTheSizeOnlyAfterItIsSet(TestServer server) {
        assertThat(server.bean(WebSocketContainer.class).getDefaultMaxTextMessageBufferSize())
                .isEqualTo(1024);
    }
}
