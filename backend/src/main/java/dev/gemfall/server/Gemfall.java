package dev.gemfall.server;

import dev.gemfall.server.core.process.AheadOfTimeSwitch;
import dev.gemfall.server.core.process.ClassPreloader;
import java.io.IOException;
import java.time.Clock;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.boot.security.autoconfigure.UserDetailsServiceAutoConfiguration;
import org.springframework.context.annotation.Bean;

/** Starts the server. */
@SpringBootApplication(exclude = UserDetailsServiceAutoConfiguration.class)
@ConfigurationPropertiesScan
public class Gemfall {
    public static void main(String[] arguments) throws IOException {
        ClassPreloader.start();
        SpringApplication application = new SpringApplication(Gemfall.class);
        application.addListeners(new AheadOfTimeSwitch());
        application.run(arguments);
    }

    @Bean
    Clock clock() {
        return Clock.systemUTC();
    }
}
