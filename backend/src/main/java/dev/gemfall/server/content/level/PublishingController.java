package dev.gemfall.server.content.level;

import dev.gemfall.server.content.rating.LevelRater;
import dev.gemfall.server.core.web.access.Needs;
import dev.gemfall.server.core.web.access.Permission;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Refuses;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.IfMatch;
import dev.gemfall.server.core.web.request.Page;
import dev.gemfall.server.core.web.request.RequestTime;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Admin")
@RestController
@Needs(Permission.EDIT_CONTENT)
@RequestMapping(ApiPaths.ADMIN)
record PublishingController(
        AdminLevelFinder levels,
        LevelPublisher publisher,
        LevelReleases releases,
        LevelOrder order,
        LevelRater ratings) {
    record Publication(
            @Schema(description = "Publish it even if no bot wins it") @Nullable
            Boolean override,

            @Schema(description = "The level that is to follow it; a new level goes last without one") @Nullable
            String before,

            @Schema(description = "Publish the draft as it is now at this time to come, instead of at once") @Nullable
            String at) {}

    record Rollback(@NotNull Long revision) {}

    @Operation(summary = "Publish a level's draft, or list a retired level again; games in progress go on as they were")
    @PostMapping("/levels/{id}/publish")
    @Refuses({
        ErrorCode.NO_SUCH_LEVEL,
        ErrorCode.NO_DRAFT,
        ErrorCode.EXPERIMENT_RUNNING,
        ErrorCode.BAD_LEVEL,
        ErrorCode.NO_BOT_WINS,
        ErrorCode.RATINGS_BUSY
    })
    ResponseEntity<AdminLevel> publishLevel(
            @PathVariable String id,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String version,
            @RequestBody(required = false) @Nullable Publication request) {
        AdminLevel level = levels.find(id);
        new IfMatch(version).check(level.version());
        boolean override = request != null && Objects.equals(request.override(), true);
        Instant at = request == null ? null : RequestTime.parse("at", request.at());
        // The bots play outside the transaction, whose check of the version then shows that they played this draft.
        if (!override && level.draft() != null) {
            ratings.refuseIfNoBotWins(level.draft());
        }
        String before = request == null ? null : request.before();
        if (at == null) {
            publisher.publish(id, before, override, IfMatch.of(level.version()));
        } else {
            releases.schedule(id, at, before, IfMatch.of(level.version()));
        }
        return levels.find(id).tagged(HttpStatus.OK);
    }

    @Operation(summary = "Take a level out of the list; players keep its stars, and all that they have unlocked")
    @PostMapping("/levels/{id}/retire")
    @Refuses({ErrorCode.NO_SUCH_LEVEL, ErrorCode.NOT_PUBLISHED, ErrorCode.LAST_LEVEL, ErrorCode.EXPERIMENT_RUNNING})
    ResponseEntity<AdminLevel> retireLevel(
            @PathVariable String id,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String version) {
        publisher.retire(id, new IfMatch(version));
        return levels.find(id).tagged(HttpStatus.OK);
    }

    @Operation(summary = "All that a level has been published as, newest first")
    @GetMapping("/levels/{id}/revisions")
    @Needs(Permission.SEE_CONTENT)
    @Refuses(ErrorCode.NO_SUCH_LEVEL)
    Page<AdminLevelFinder.PastRevision> listRevisions(
            @PathVariable String id,
            @RequestParam(required = false) @Nullable Long after,
            @RequestParam(defaultValue = Page.USUAL_SIZE) int limit) {
        long before = after == null ? Long.MAX_VALUE : after;
        return Page.of(limit, count -> levels.revisionsBefore(id, before, count), AdminLevelFinder.PastRevision::id);
    }

    @Operation(summary = "Have players play another of a level's revisions; its draft stays")
    @PostMapping("/levels/{id}/rollback")
    @Refuses({ErrorCode.NO_SUCH_LEVEL, ErrorCode.NO_SUCH_REVISION, ErrorCode.BAD_LEVEL, ErrorCode.EXPERIMENT_RUNNING})
    ResponseEntity<AdminLevel> rollBackLevel(
            @PathVariable String id,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String version,
            @Valid @RequestBody Rollback request) {
        publisher.rollBack(id, request.revision(), new IfMatch(version));
        return levels.find(id).tagged(HttpStatus.OK);
    }

    @Operation(summary = "The order of the published levels of `match` or `pool`")
    @GetMapping("/level-order/{mode}")
    @Needs(Permission.SEE_CONTENT)
    ResponseEntity<LevelOrder.PlayOrder> showOrder(@PathVariable String mode) {
        return tagged(order.of(AdminLevelFinder.mode(mode)));
    }

    @Operation(
            summary = "Reorder the published levels of a game; it locks nothing, unless it puts an earlier order back")
    @PutMapping("/level-order/{mode}")
    ResponseEntity<LevelOrder.PlayOrder> replaceOrder(
            @PathVariable String mode,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String version,
            @Valid @RequestBody LevelOrder.PlayOrder wanted) {
        return tagged(order.replace(AdminLevelFinder.mode(mode), wanted, new IfMatch(version)));
    }

    private static ResponseEntity<LevelOrder.PlayOrder> tagged(LevelOrder.PlayOrder order) {
        return ResponseEntity.ok().eTag(order.version()).body(order);
    }
}
