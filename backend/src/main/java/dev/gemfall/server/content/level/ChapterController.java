package dev.gemfall.server.content.level;

import dev.gemfall.server.content.rating.LevelRater;
import dev.gemfall.server.core.web.access.Needs;
import dev.gemfall.server.core.web.access.Permission;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.problem.Refuses;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.RequestTime;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Admin")
@RestController
@Needs(Permission.EDIT_CONTENT)
record ChapterController(ChapterPublisher chapters, LevelRater ratings) {
    private static final int MOST_LEVELS = 100;
    private static final int LONGEST_NAME = 40;

    record NewChapter(
            @Schema(description = "Becomes each level's `chapter`, which also chooses its scenery", example = "Orchard")
            @NotBlank
            @Size(max = LONGEST_NAME)
            @Pattern(regexp = "\\P{Cc}*", message = "must be one line of text")
            String name,

            @Schema(
                    description = "The name by language, which becomes each level's `chapterNames`",
                    example = "{\"de\": \"Obstgarten\"}")
            @Nullable
            Map<String, String> names,

            @Schema(description = "Board levels, in the order of play") @NotNull @Size(min = 1, max = MOST_LEVELS)
            List<@NotNull Map<String, Object>> levels,

            @Schema(description = "Publish even levels that no bot wins") @Nullable
            Boolean override,

            @Schema(description = "Keep the levels as drafts, and publish them at this time to come") @Nullable
            String at) {}

    @Operation(summary = "Publish new board levels as a chapter at the end of the list, all or nothing; safe to repeat")
    @PostMapping(ApiPaths.ADMIN + "/chapters")
    @Refuses({ErrorCode.BAD_LEVEL, ErrorCode.NO_BOT_WINS, ErrorCode.RATINGS_BUSY})
    ChapterPublisher.PublishedChapter publishChapter(@Valid @RequestBody NewChapter request) {
        String name = request.name().strip();
        Instant at = RequestTime.parse("at", request.at());
        List<Map<String, Object>> documents = chapters.prepare(name, request.names(), request.levels());
        boolean override = Objects.equals(request.override(), true);
        for (int index = 0; index < documents.size() && !override; index++) {
            if (!ratings.anyBotWins(documents.get(index))) {
                throw new Problem(
                        ErrorCode.NO_BOT_WINS,
                        "No bot won levels[" + index
                                + "], so nothing was published. If people can win it, send \"override\": true.");
            }
        }
        return chapters.publish(name, documents, override, at);
    }
}
