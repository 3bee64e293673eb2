package dev.gemfall.server.standing.garden;

import dev.gemfall.server.core.language.NamedContent;
import dev.gemfall.server.core.setting.Setting;
import dev.gemfall.server.core.setting.Settings;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration
class GardenConfiguration {
    @Bean
    Setting<GardenPlan> gardenPlan() {
        return GardenPlan.SETTING;
    }

    @Bean
    NamedContent gardenNames(Settings settings) {
        return () -> settings.get(GardenPlan.SETTING).names();
    }
}
