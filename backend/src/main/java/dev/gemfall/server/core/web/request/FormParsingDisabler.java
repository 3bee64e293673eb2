package dev.gemfall.server.core.web.request;

import org.springframework.boot.tomcat.ConfigurableTomcatWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.stereotype.Component;

/**
 * The API has no forms, but {@code curl --data-binary} calls any file one. Asked for a parameter, the container would
 * then use the file up as a form's fields, so parameters come from the URL alone.
 */
@Component
class FormParsingDisabler implements WebServerFactoryCustomizer<ConfigurableTomcatWebServerFactory> {
    @Override
    public void customize(ConfigurableTomcatWebServerFactory tomcat) {
        tomcat.addConnectorCustomizers(connector -> connector.setParseBodyMethods(""));
    }
}
