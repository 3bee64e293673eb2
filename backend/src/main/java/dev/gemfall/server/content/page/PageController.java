package dev.gemfall.server.content.page;

import dev.gemfall.rules.tree.SpellingHints;
import dev.gemfall.server.core.language.LanguageChoice;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.problem.Refuses;
import dev.gemfall.server.core.web.request.ApiPaths;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.security.SecurityRequirements;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

@Tag(name = "Pages")
@RestController
@RequestMapping(ApiPaths.PAGES)
record PageController(TextPages pages) {
    private static final String LANG = "A language that goes before those of `Accept-Language`";

    record PageLink(
            @Schema(example = "support") String name,
            @Schema(example = "Support") String title,

            @Schema(description = "Of the page as HTML", example = "https://gemfall.example/support?lang=en")
            String url) {
        static PageLink to(TextPage page) {
            String url = ServletUriComponentsBuilder.fromCurrentContextPath()
                    .pathSegment(page.name())
                    .queryParam("lang", page.language())
                    .toUriString();
            return new PageLink(page.name(), page.title(), url);
        }
    }

    record WrittenPages(List<PageLink> items) {}

    @Operation(summary = "Which of the pages privacy, imprint and support are written")
    @SecurityRequirements
    @GetMapping
    ResponseEntity<WrittenPages> listPages(
            @Parameter(description = LANG) @RequestParam(required = false) @Nullable String lang,
            @RequestHeader(name = HttpHeaders.ACCEPT_LANGUAGE, required = false) @Nullable String accepted) {
        List<TextPage> written = pages.written(LanguageChoice.of(lang, accepted));
        return byLanguage(new WrittenPages(written.stream().map(PageLink::to).toList()));
    }

    @Operation(summary = "The page privacy, imprint or support, as headings, paragraphs and lists of plain text")
    @SecurityRequirements
    @GetMapping("/{name}")
    @Refuses(ErrorCode.NO_SUCH_PAGE)
    ResponseEntity<TextPage> showPage(
            @PathVariable String name,
            @Parameter(description = LANG) @RequestParam(required = false) @Nullable String lang,
            @RequestHeader(name = HttpHeaders.ACCEPT_LANGUAGE, required = false) @Nullable String accepted) {
        return byLanguage(PageName.of(name)
                .flatMap(page -> pages.find(page, LanguageChoice.of(lang, accepted)))
                .orElseThrow(() ->
                        new Problem(ErrorCode.NO_SUCH_PAGE, "No page " + SpellingHints.quote(name) + " is written.")));
    }

    private static <T> ResponseEntity<T> byLanguage(T body) {
        return ResponseEntity.ok()
                .header(HttpHeaders.VARY, HttpHeaders.ACCEPT_LANGUAGE)
                .body(body);
    }
}
