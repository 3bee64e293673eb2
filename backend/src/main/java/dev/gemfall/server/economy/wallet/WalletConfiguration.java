package dev.gemfall.server.economy.wallet;

import dev.gemfall.server.core.setting.Setting;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration
class WalletConfiguration {
    @Bean
    Setting<EconomySettings> economy() {
        return EconomySettings.SETTING;
    }
}
