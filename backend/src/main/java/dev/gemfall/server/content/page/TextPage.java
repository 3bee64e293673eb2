package dev.gemfall.server.content.page;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;

/** A page in one language, as it is shown. */
record TextPage(
        @Schema(example = "support") String name,
        @Schema(example = "en") String language,
        @Schema(example = "Support") String title,
        List<TextBlock> blocks) {}
