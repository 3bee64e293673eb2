package dev.gemfall.server.core.web.site;

import org.springframework.context.annotation.Configuration;
import org.springframework.web.servlet.config.annotation.ViewControllerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Serves the admin's page. It has no closing slash, so that its relative URLs, such as the skin's, are the game's. */
@Configuration
class AdminPageController implements WebMvcConfigurer {
    @Override
    public void addViewControllers(ViewControllerRegistry registry) {
        registry.addViewController("/admin").setViewName("forward:/admin/index.html");
        registry.addRedirectViewController("/admin/", "../admin");
    }
}
