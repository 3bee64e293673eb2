package dev.gemfall.server.game.websocket;

import dev.gemfall.server.core.web.request.ApiPaths;
import java.time.Duration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.socket.config.annotation.EnableWebSocket;
import org.springframework.web.socket.config.annotation.WebSocketConfigurer;
import org.springframework.web.socket.config.annotation.WebSocketHandlerRegistry;
import org.springframework.web.socket.server.standard.ServletServerContainerFactoryBean;

@Configuration
@EnableWebSocket
class WebSocketConfiguration implements WebSocketConfigurer {
    private static final Duration LONGEST_SILENCE = Duration.ofMinutes(10);

    private final PlaySocketHandler socket;

    WebSocketConfiguration(PlaySocketHandler socket) {
        this.socket = socket;
    }

    @Override
    public void registerWebSocketHandlers(WebSocketHandlerRegistry registry) {
        // The origin is checked where the cookie is, for all routes alike. Apps with a token may have any.
        registry.addHandler(socket, ApiPaths.V1 + "/ws").setAllowedOrigins("*");
    }

    @Bean
    ServletServerContainerFactoryBean socketContainer() {
        ServletServerContainerFactoryBean container = new ServletServerContainerFactoryBean();
        container.setMaxSessionIdleTimeout(LONGEST_SILENCE.toMillis());
        return container;
    }
}
