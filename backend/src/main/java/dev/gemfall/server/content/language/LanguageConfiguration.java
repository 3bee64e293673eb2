package dev.gemfall.server.content.language;

import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import dev.gemfall.server.core.setting.Setting;
@Configuration
class LanguageConfiguration {
    @Bean
    Setting<UploadedTranslations> uploadedTranslations() {
        return UploadedTranslations.SETTING;
    }
}
