package dev.gemfall.server.content.page;

import dev.gemfall.server.core.language.LanguageCodes;
import dev.gemfall.server.core.web.access.Needs;
import dev.gemfall.server.core.web.access.Permission;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.request.ApiPaths;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.springframework.core.io.ClassPathResource;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** What helps an admin to write the setting {@code pages}. */
@Tag(name = "Admin")
@RestController
@Needs(Permission.SEE_CONTENT)
@RequestMapping(ApiPaths.ADMIN)
record PageEditingController(TextPages pages) {
    record PageDraft(
            @Schema(example = "support") @NotNull String name,

            @Schema(example = "en") @NotNull String language,

            @Schema(example = "Write to help@studio.example.") @NotNull @Size(max = PageTexts.LONGEST_TEXT)
            String text) {}

    record PrivacyStatement(
            @Schema(description = "By language. What stands in `[[ ]]` must be filled in before a text can be saved")
            Map<String, String> texts) {}

    @Operation(summary = "How a text would show as a page; stores nothing")
    @PostMapping("/page-previews")
    TextPage previewPage(@Valid @RequestBody PageDraft draft) {
        PageName name = PageName.of(draft.name())
                .orElseThrow(() -> Problem.invalid("name", "must be privacy, imprint or support."));
        return pages.show(name, LanguageCodes.parse("language", draft.language()), PageText.parse(draft.text()));
    }

    @Operation(summary = "A statement of what Gemfall stores about players, to start a privacy page from")
    @GetMapping("/privacy-statement")
    PrivacyStatement showPrivacyStatement() throws IOException {
        return new PrivacyStatement(Map.of("en", statementIn("en"), "de", statementIn("de")));
    }

    private static String statementIn(String language) throws IOException {
        return new ClassPathResource("privacy-statement/" + language + ".txt")
                .getContentAsString(StandardCharsets.UTF_8);
    }
}
