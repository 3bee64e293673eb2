package dev.gemfall.server.content.language;

import dev.gemfall.server.core.setting.Setting;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration
class LanguageConfiguration {
    @Bean
    Setting<StoredTranslations> storedTranslations() {
        return StoredTranslations.SETTING;
    }
}
