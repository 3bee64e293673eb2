package dev.gemfall.server.standing.garden;

import dev.gemfall.server.core.setting.Setting;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration
class GardenConfiguration {
    @Bean
    Setting<GardenPlan> gardenPlan() {
        return GardenPlan.SETTING;
    }
}
