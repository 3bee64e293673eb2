package dev.gemfall.server.backoffice.experiment;

import dev.gemfall.server.backoffice.statistics.AnswersCsv;
import dev.gemfall.server.backoffice.statistics.CsvDownloads;
import dev.gemfall.server.content.level.AdminLevel;
import dev.gemfall.server.content.level.AdminLevelFinder;
import dev.gemfall.server.content.level.ExperimentSide;
import dev.gemfall.server.content.level.ExperimentStore;
import dev.gemfall.server.content.level.LevelExperiments;
import dev.gemfall.server.content.rating.LevelRater;
import dev.gemfall.server.core.web.access.Needs;
import dev.gemfall.server.core.web.access.Permission;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Refuses;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.IfMatch;
import dev.gemfall.server.core.web.request.Page;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Admin")
@RestController
@RequestMapping(ApiPaths.ADMIN)
record ExperimentController(
        LevelExperiments experiments,
        ExperimentStore store,
        ExperimentReports reports,
        AdminLevelFinder levels,
        LevelRater ratings,
        CsvDownloads csv) {
    record NewExperiment(
            @Schema(description = "An earlier revision to try, in place of the draft") @Nullable
            Long revision,

            @Schema(description = "Try it even if no bot wins it") @Nullable
            Boolean override) {}

    record KeptSide(@NotNull ExperimentSide side) {}

    @Operation(
            summary =
                    "Give half of the players a level's draft, or an earlier revision, and the others the published one")
    @PostMapping("/levels/{id}/experiments")
    @ResponseStatus(HttpStatus.CREATED)
    @Needs(Permission.EDIT_CONTENT)
    @Refuses({
        ErrorCode.NO_SUCH_LEVEL,
        ErrorCode.NO_SUCH_REVISION,
        ErrorCode.NOT_PUBLISHED,
        ErrorCode.NO_DRAFT,
        ErrorCode.EXPERIMENT_RUNNING,
        ErrorCode.BAD_LEVEL,
        ErrorCode.NO_BOT_WINS,
        ErrorCode.RATINGS_BUSY
    })
    ExperimentReport startExperiment(
            @PathVariable String id,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String version,
            @RequestBody(required = false) @Nullable NewExperiment request) {
        Long revision = request == null ? null : request.revision();
        boolean override = request != null && Objects.equals(request.override(), true);
        AdminLevel level = levels.find(id);
        new IfMatch(version).check(level.version());
        // The bots play outside the transaction, whose check of the version then shows that they played this draft.
        IfMatch seen = IfMatch.of(level.version());
        if (!override) {
            ratings.refuseIfNoBotWins(experiments.check(id, revision, seen));
        }
        return reports.of(experiments.start(id, revision, override, seen));
    }

    @Operation(summary = "The experiments with their figures, newest first")
    @GetMapping("/experiments")
    @Needs(Permission.SEE_FIGURES)
    Page<ExperimentReport> listExperiments(
            @Parameter(description = "Only those that run, or only the finished")
                    @RequestParam(required = false)
                    @Nullable
                    Boolean running,
            @RequestParam(required = false) @Nullable Long after,
            @RequestParam(defaultValue = Page.USUAL_SIZE) int limit) {
        long before = after == null ? Long.MAX_VALUE : after;
        return Page.of(limit, count -> reports.of(store.before(before, running, count)), ExperimentReport::id);
    }

    @Operation(summary = "An experiment with its figures, and what follows from them")
    @GetMapping("/experiments/{id}")
    @Needs(Permission.SEE_FIGURES)
    @Refuses(ErrorCode.NO_SUCH_EXPERIMENT)
    ExperimentReport showExperiment(@PathVariable long id) {
        return reports.of(store.find(id));
    }

    @Operation(summary = "An experiment's figures as CSV, with a row for each side")
    @AnswersCsv
    @GetMapping("/experiments/{id}/figures.csv")
    @Needs(Permission.SEE_FIGURES)
    @Refuses(ErrorCode.NO_SUCH_EXPERIMENT)
    ResponseEntity<byte[]> downloadExperiment(@PathVariable long id) {
        return csv.of("experiment-" + id, ExperimentRow.class, ExperimentRow.of(reports.of(store.find(id))));
    }

    @Operation(summary = "End an experiment, and give all players the revision of one side")
    @PostMapping("/experiments/{id}/keep")
    @Needs(Permission.EDIT_CONTENT)
    @Refuses({ErrorCode.NO_SUCH_EXPERIMENT, ErrorCode.EXPERIMENT_OVER, ErrorCode.BAD_LEVEL})
    ExperimentReport keepSide(@PathVariable long id, @Valid @RequestBody KeptSide request) {
        return reports.of(experiments.keep(id, request.side()));
    }
}
