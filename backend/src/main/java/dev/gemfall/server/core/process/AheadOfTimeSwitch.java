package dev.gemfall.server.core.process;

import java.util.regex.Pattern;
import org.springframework.aot.AotDetector;
import org.springframework.boot.context.event.ApplicationEnvironmentPreparedEvent;
import org.springframework.boot.context.properties.source.ConfigurationPropertySource;
import org.springframework.boot.context.properties.source.IterableConfigurationPropertySource;
import org.springframework.context.ApplicationListener;
import org.springframework.context.aot.AbstractAotProcessor;
import org.springframework.core.SpringProperties;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.util.ClassUtils;

/**
 * Starts the jar from the bean definitions that Spring AOT generated at build time. Those hold only for the default
 * settings, so a setting that might add or remove a bean makes Spring work the definitions out as usual.
 */
public final class AheadOfTimeSwitch implements ApplicationListener<ApplicationEnvironmentPreparedEvent> {
    private static final String GENERATED_CLASS = "dev.gemfall.server.Gemfall__ApplicationContextInitializer";
    private static final String PACKAGED_SETTINGS = "class path resource [application.yaml]";
    private static final Pattern FRAMEWORK_SETTING = Pattern.compile("(spring|springdoc|management|server)\\..*");
    private static final Pattern CHOOSES_NO_BEAN = Pattern.compile("server\\.(port|address|tomcat\\..*)"
            + "|spring\\.application\\.(pid|version)|spring\\.datasource\\.(url|username|password|hikari\\..*)");

    @Override
    public void onApplicationEvent(ApplicationEnvironmentPreparedEvent prepared) {
        ConfigurableEnvironment settings = prepared.getEnvironment();
        if (Boolean.getBoolean(AbstractAotProcessor.AOT_PROCESSING)) {
            // The variables of the machine that builds the jar must not shape it.
            settings.getPropertySources().remove(StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME);
        } else if (ClassUtils.isPresent(GENERATED_CLASS, null) && keepsDefaultBeans(settings)) {
            SpringProperties.setFlag(AotDetector.AOT_ENABLED);
        }
    }

    static boolean keepsDefaultBeans(ConfigurableEnvironment settings) {
        return settings.getPropertySources().stream()
                .filter(source -> !source.getName().contains(PACKAGED_SETTINGS))
                .map(ConfigurationPropertySource::from)
                .filter(IterableConfigurationPropertySource.class::isInstance)
                .flatMap(source -> ((IterableConfigurationPropertySource) source).stream())
                .map(Object::toString)
                .filter(FRAMEWORK_SETTING.asMatchPredicate())
                .allMatch(CHOOSES_NO_BEAN.asMatchPredicate());
    }
}
