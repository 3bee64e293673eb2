package dev.gemfall.server.wallet;

import dev.gemfall.server.setting.Setting;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration
class WalletSettings {
    @Bean
    Setting<Economy> economy() {
        return Economy.SETTING;
    }
}
