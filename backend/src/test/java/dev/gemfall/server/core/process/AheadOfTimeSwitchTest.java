package dev.gemfall.server.core.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.core.env.AbstractEnvironment;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.env.PropertySource;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.env.SystemEnvironmentPropertySource;

class AheadOfTimeSwitchTest {
    @ParameterizedTest
    @CsvSource({
        "gemfall.data-dir, GEMFALL_DATADIR, true",
        "server.port, SERVER_PORT, true",
        "server.tomcat.threads.max, SERVER_TOMCAT_THREADS_MAX, true",
        "spring.datasource.url, SPRING_DATASOURCE_URL, true",
        "spring.datasource.hikari.maximum-pool-size, SPRING_DATASOURCE_HIKARI_MAXIMUMPOOLSIZE, true",
        "logging.level.root, LOGGING_LEVEL_ROOT, true",
        "springdoc.api-docs.enabled, SPRINGDOC_APIDOCS_ENABLED, false",
        "management.endpoints.web.exposure.include, MANAGEMENT_ENDPOINTS_WEB_EXPOSURE_INCLUDE, false",
        "server.forward-headers-strategy, SERVER_FORWARDHEADERSSTRATEGY, false",
        "spring.profiles.active, SPRING_PROFILES_ACTIVE, false"
    })
    void onlySettingsThatChooseNoBeanKeepTheGeneratedDefinitions(String property, String variable, boolean kept) {
        assertThat(keepsDefaultBeans(new MapPropertySource("arguments", Map.of(property, "x"))))
                .isEqualTo(kept);
        assertThat(keepsDefaultBeans(new SystemEnvironmentPropertySource(
                        StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME, Map.of(variable, "x"))))
                .isEqualTo(kept);
    }

    private static boolean keepsDefaultBeans(PropertySource<?> source) {
        ConfigurableEnvironment settings = new AbstractEnvironment() {};
        settings.getPropertySources().addFirst(source);
        return AheadOfTimeSwitch.keepsDefaultBeans(settings);
    }
}
