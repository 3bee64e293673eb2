package dev.gemfall.server.game.websocket;

import org.apache.catalina.connector.Connector;
import org.springframework.boot.tomcat.TomcatConnectorCustomizer;
import org.springframework.stereotype.Component;

/**
 * Tomcat gives every socket seven buffers for as long as it is open, which at their usual sizes take 64 KB. With these
 * they take 10, and a longer message travels in parts.
 */
@Component
class SocketBufferSizes implements TomcatConnectorCustomizer {
    private static final String FOR_FRAMES = "1024";
    private static final String FOR_THE_CONNECTION = "2048";

    @Override
    public void customize(Connector connector) {
        // Tomcat has no other way to set it, and reads it once, just after this.
        System.setProperty("org.apache.tomcat.websocket.DEFAULT_BUFFER_SIZE", FOR_FRAMES);
        connector.setProperty("socket.appReadBufSize", FOR_THE_CONNECTION);
        connector.setProperty("socket.appWriteBufSize", FOR_THE_CONNECTION);
    }
}
