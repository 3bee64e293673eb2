package dev.gemfall.server.content.language;

import dev.gemfall.server.content.fileformat.FileFormats;
import dev.gemfall.server.content.fileformat.TranslationFileReader;
import dev.gemfall.server.core.language.LanguageCodes;
import dev.gemfall.server.core.web.access.Needs;
import dev.gemfall.server.core.web.access.Permission;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Refuses;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.TakesFile;
import dev.gemfall.server.core.web.request.UploadReader;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.List;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;

@Tag(name = "Admin")
@RestController
@Needs(Permission.SEE_CONTENT)
@RequestMapping(ApiPaths.ADMIN + "/languages")
record LanguageController(TranslationEditor translations, JsonMapper json) {
    private static final String CODE = "Such as `fr`, `pt-BR` or `zh-Hant`";

    record LanguageList(List<TranslationProgress.LanguageSummary> items) {}

    @Operation(summary = "The languages that players can choose, and how far each is translated")
    @GetMapping
    LanguageList listLanguages() {
        return new LanguageList(translations.list());
    }

    @Operation(summary = "What is missing in a language, also in one that is yet to be added")
    @GetMapping("/{language}")
    TranslationProgress.LanguageReport showLanguage(
            @Parameter(description = CODE, example = "fr") @PathVariable String language) {
        return translations.report(codeOf(language));
    }

    @Operation(
            summary =
                    "The file to translate: every message and name by its key, in English where the language lacks it")
    @ApiResponse(
            responseCode = "200",
            description = "A text under each key",
            content = @Content(schema = @Schema(types = "object", additionalPropertiesSchema = String.class)))
    @GetMapping("/{language}/messages")
    ResponseEntity<byte[]> downloadMessages(
            @Parameter(description = CODE, example = "fr") @PathVariable String language,
            @Parameter(description = "Only those that are missing, or still have the English text")
                    @RequestParam(defaultValue = "false")
                    boolean untranslated) {
        String code = codeOf(language);
        return ResponseEntity.ok()
                .contentType(MediaType.APPLICATION_JSON)
                .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"gemfall-" + code + ".json\"")
                .body(json.writerWithDefaultPrettyPrinter()
                        .writeValueAsBytes(translations.download(code, untranslated)));
    }

    @Operation(
            summary = "Add a file's texts to a language, all or nothing; an empty text removes one, and the rest stay")
    @TakesFile
    @PostMapping("/{language}/messages")
    @Needs(Permission.EDIT_CONTENT)
    @Refuses({ErrorCode.BAD_FILE, ErrorCode.TOO_LARGE})
    TranslationEditor.UploadedTranslation uploadMessages(
            @Parameter(description = CODE, example = "fr") @PathVariable String language,
            @Parameter(description = "Say what would change, and store nothing") @RequestParam(defaultValue = "false")
                    boolean dryRun,
            HttpServletRequest request)
            throws IOException {
        String code = codeOf(language);
        byte[] file = UploadReader.read(request, FileFormats.LARGEST_FILE);
        return translations.upload(code, TranslationFileReader.read(file), dryRun);
    }

    @Operation(summary = "Remove all that was uploaded in a language. One that the game comes with stays, as it came")
    @DeleteMapping("/{language}")
    @Needs(Permission.EDIT_CONTENT)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Refuses(ErrorCode.NO_SUCH_TRANSLATION)
    void removeTranslation(@Parameter(description = CODE, example = "fr") @PathVariable String language) {
        translations.remove(codeOf(language));
    }

    private static String codeOf(String written) {
        return LanguageCodes.parse("language", written);
    }
}
