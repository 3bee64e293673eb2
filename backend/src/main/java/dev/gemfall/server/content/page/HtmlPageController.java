package dev.gemfall.server.content.page;

import dev.gemfall.server.content.skin.ActiveSkin;
import dev.gemfall.server.core.language.LanguageChoice;
import dev.gemfall.server.core.web.site.GeneratedFileResponse;
import io.swagger.v3.oas.annotations.Hidden;
import jakarta.servlet.http.HttpServletResponse;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Serves each page at an address of its own, which needs neither a script nor an account. */
@Hidden
@RestController
record HtmlPageController(TextPages pages, ActiveSkin skin) {
    private static final MediaType HTML = new MediaType(MediaType.TEXT_HTML, StandardCharsets.UTF_8);

    @GetMapping("/{name:privacy|imprint|support}")
    ResponseEntity<byte[]> servePage(
            @PathVariable String name,
            @RequestParam(required = false) @Nullable String lang,
            @RequestHeader(name = HttpHeaders.ACCEPT_LANGUAGE, required = false) @Nullable String accepted,
            HttpServletResponse response) {
        response.addHeader(HttpHeaders.VARY, HttpHeaders.ACCEPT_LANGUAGE);
        LanguageChoice choice = LanguageChoice.of(lang, accepted);
        PageHtml html = new PageHtml(skin.branding(), pages.written(choice));
        return PageName.of(name)
                .flatMap(page -> pages.find(page, choice))
                .map(page -> GeneratedFileResponse.text(HTML, html.of(page)))
                .orElseGet(() -> ResponseEntity.status(HttpStatus.NOT_FOUND)
                        .contentType(HTML)
                        .body(html.of(pages.missing(choice)).getBytes(StandardCharsets.UTF_8)));
    }
}
