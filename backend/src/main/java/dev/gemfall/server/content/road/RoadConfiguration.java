package dev.gemfall.server.content.road;

import dev.gemfall.server.core.setting.Setting;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration
class RoadConfiguration {
    @Bean
    Setting<RoadSettings> road() {
        return RoadSettings.SETTING;
    }
}
