package dev.gemfall.server.core.web.site;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import org.apache.commons.io.function.Uncheck;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.io.Resource;
import org.springframework.http.CacheControl;
import org.springframework.http.MediaType;
import org.springframework.web.servlet.config.annotation.ContentNegotiationConfigurer;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.ViewControllerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Serves the client's files. Browsers ask each time whether a file has changed, so an upgrade reaches them at once. */
@Configuration
class StaticFileConfiguration implements WebMvcConfigurer {
    /** A file in a jar never changes, unlike one in a developer's directory. */
    private final LoadingCache<Resource, String> etagsInJar =
            Caffeine.newBuilder().maximumSize(10_000).build(StaticFileConfiguration::etagOf);

    @Override
    public void addResourceHandlers(ResourceHandlerRegistry registry) {
        registry.addResourceHandler("/**")
                .addResourceLocations("classpath:/static/")
                .setCacheControl(CacheControl.noCache())
                // Dates in a jar need not change from one release to the next.
                .setUseLastModified(false)
                .setEtagGenerator(file -> file.isFile() ? etagOf(file) : etagsInJar.get(file));
    }

    private static String etagOf(Resource file) {
        return GeneratedFileResponse.etag(Uncheck.get(file::getContentAsByteArray));
    }

    /** The admin's page has no closing slash, so that its relative URLs, such as the skin's, are the game's. */
    @Override
    public void addViewControllers(ViewControllerRegistry registry) {
        registry.addViewController("/admin").setViewName("forward:/admin/index.html");
        registry.addRedirectViewController("/admin/", "../admin");
        registry.addViewController("/embed/").setViewName("forward:/embed/index.html");
        registry.addRedirectViewController("/embed", "embed/");
    }

    /** The API speaks only JSON. Honouring Accept would refuse an answer after its input had been committed. */
    @Override
    public void configureContentNegotiation(ContentNegotiationConfigurer negotiation) {
        negotiation.ignoreAcceptHeader(true).defaultContentType(MediaType.APPLICATION_JSON, MediaType.ALL);
    }
}
