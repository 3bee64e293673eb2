package dev.gemfall.server.content.level;

import dev.gemfall.server.core.web.access.Needs;
import dev.gemfall.server.core.web.access.Permission;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.IfMatch;
import dev.gemfall.server.core.web.request.Page;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Admin")
@RestController
@Needs(Permission.EDIT_CONTENT)
@RequestMapping(ApiPaths.ADMIN)
record LevelListController(LevelSearch search, LevelOrder order) {
    private static final int LONGEST_SEARCH = 100;

    record LevelMove(
            @NotNull String level,

            @Schema(description = "The number that players are to see on it") @NotNull
            Integer number) {}

    @Operation(
            summary =
                    "Any page of the levels of `match` or `pool` in the order of play, or of those that a search finds")
    @GetMapping("/level-list/{mode}")
    @Needs(Permission.SEE_CONTENT)
    LevelSearch.LevelListing searchLevels(
            @PathVariable String mode,
            @Parameter(description = "`published`, `draft` or `retired`; all if left out")
                    @RequestParam(required = false)
                    @Nullable
                    String status,
            @Parameter(description = "Part of a name or an id") @RequestParam(defaultValue = "") String q,
            @Parameter(
                            description =
                                    "Gives the page with this place, or else the last. Among the published, a level's place is its number")
                    @RequestParam(defaultValue = "1")
                    int at,
            @RequestParam(defaultValue = Page.USUAL_SIZE) int limit) {
        Page.checkLimit(limit);
        if (at < 1) {
            throw Problem.invalid("at", "must be at least 1.");
        }
        if (q.length() > LONGEST_SEARCH) {
            throw Problem.invalid("q", "must have at most " + LONGEST_SEARCH + " characters.");
        }
        return search.page(
                AdminLevelFinder.mode(mode), status == null ? null : statusNamed(status), q.strip(), at, limit);
    }

    @Operation(
            summary =
                    "Give one published level another number; `If-Match` and the answer's `ETag` are those of the order")
    @PostMapping("/level-order/{mode}/moves")
    ResponseEntity<LevelMove> moveLevel(
            @PathVariable String mode,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String version,
            @Valid @RequestBody LevelMove move) {
        LevelOrder.PlayOrder moved =
                order.move(AdminLevelFinder.mode(mode), move.level(), move.number(), new IfMatch(version));
        return ResponseEntity.ok().eTag(moved.version()).body(move);
    }

    private static LevelStatus statusNamed(String word) {
        return Stream.of(LevelStatus.values())
                .filter(status -> status.name().toLowerCase(Locale.ROOT).equals(word))
                .findFirst()
                .orElseThrow(() -> Problem.invalid("status", "must be published, draft or retired."));
    }
}
