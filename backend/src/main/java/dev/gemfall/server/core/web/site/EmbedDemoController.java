package dev.gemfall.server.core.web.site;

import org.springframework.context.annotation.Configuration;
import org.springframework.web.servlet.config.annotation.ViewControllerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Serves the page that shows the embeddable board at work. */
@Configuration
class EmbedDemoController implements WebMvcConfigurer {
    @Override
    public void addViewControllers(ViewControllerRegistry registry) {
        registry.addViewController("/embed/").setViewName("forward:/embed/index.html");
        registry.addRedirectViewController("/embed", "embed/");
    }
}
