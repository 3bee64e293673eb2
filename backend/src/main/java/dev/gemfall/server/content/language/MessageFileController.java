package dev.gemfall.server.content.language;

import dev.gemfall.server.core.language.LanguageChoice;
import dev.gemfall.server.core.language.LanguageCodes;
import dev.gemfall.server.core.language.MessageFiles;
import dev.gemfall.server.core.web.site.GeneratedFileResponse;
import io.swagger.v3.oas.annotations.Hidden;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;

/** Serves the client its messages, in the language that the player has chosen or else in their browser's. */
@Hidden
@RestController
record MessageFileController(LanguageCatalogue catalogue, JsonMapper json) {
    record OfferedLanguage(String code, String name) {}

    record MessageFile(String language, List<OfferedLanguage> languages, Map<String, String> messages) {}

    @GetMapping("/messages/{file:" + MessageFiles.PATTERN + "}.json")
    ResponseEntity<byte[]> serveMessages(
            @PathVariable String file,
            @RequestParam(required = false) @Nullable String lang,
            @RequestHeader(name = HttpHeaders.ACCEPT_LANGUAGE, required = false) @Nullable String accepted,
            HttpServletResponse response) {
        Languages languages = catalogue.currentOrLast();
        String language = languages.choose(LanguageChoice.of(lang, accepted));
        response.addHeader(HttpHeaders.VARY, HttpHeaders.ACCEPT_LANGUAGE);
        return GeneratedFileResponse.bytes(MediaType.APPLICATION_JSON, write(languages, language, file));
    }

    private byte[] write(Languages languages, String language, String file) {
        List<OfferedLanguage> offered = languages.offered().stream()
                .sorted(Comparator.comparing(code -> !code.equals(LanguageCodes.ENGLISH)))
                .map(code -> new OfferedLanguage(code, LanguageCodes.ownName(code)))
                .toList();
        return json.writeValueAsBytes(new MessageFile(language, offered, languages.messagesIn(language, file)));
    }
}
