package dev.gemfall.server.backoffice.statistics;

import dev.gemfall.server.content.level.AdminLevelFinder;
import dev.gemfall.server.content.level.LevelCatalogue;
import dev.gemfall.server.content.level.LevelList;
import dev.gemfall.server.content.level.ListedLevel;
import dev.gemfall.server.core.web.access.Needs;
import dev.gemfall.server.core.web.access.Permission;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.Page;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Admin")
@RestController
@RequestMapping(ApiPaths.ADMIN)
@Needs(Permission.SEE_FIGURES)
record FunnelController(LevelCatalogue levels, FunnelReader funnel, FigureUpkeep upkeep, CsvDownloads csv) {
    @Operation(summary = "How many players have reached, started and won each published level, in the order of play")
    @GetMapping("/funnel")
    Page<FunnelLevel> listFunnel(
            @RequestParam(required = false) @Nullable String mode,
            @RequestParam(defaultValue = "0") int after,
            @RequestParam(defaultValue = Page.USUAL_SIZE) int limit) {
        LevelList list = levels.list();
        return Page.of(
                limit,
                count -> read(levelsOf(mode, list)
                        .filter(level -> level.position() > after)
                        .limit(count)),
                row -> list.find(row.level()).position());
    }

    @Operation(summary = "The whole funnel as CSV")
    @AnswersCsv
    @GetMapping("/funnel.csv")
    ResponseEntity<byte[]> downloadFunnel(@RequestParam(required = false) @Nullable String mode) {
        return csv.of(
                mode == null ? "funnel" : "funnel-" + mode, FunnelLevel.class, read(levelsOf(mode, levels.list())));
    }

    @Operation(summary = "The levels that lose the most players, and those where people and bots differ most")
    @GetMapping("/funnel/levels-to-fix")
    LevelsToFix showLevelsToFix(@RequestParam(required = false) @Nullable String mode) {
        return LevelsToFix.among(read(levelsOf(mode, levels.list())));
    }

    @Operation(summary = "The levels to fix as CSV")
    @AnswersCsv
    @GetMapping("/funnel/levels-to-fix.csv")
    ResponseEntity<byte[]> downloadLevelsToFix(@RequestParam(required = false) @Nullable String mode) {
        return csv.of("levels-to-fix", LevelToFixRow.class, LevelToFixRow.allOf(showLevelsToFix(mode)));
    }

    private List<FunnelLevel> read(Stream<ListedLevel> wanted) {
        upkeep.catchUp();
        return funnel.read(wanted.toList());
    }

    private static Stream<ListedLevel> levelsOf(@Nullable String mode, LevelList list) {
        return AdminLevelFinder.modes(mode).stream()
                .flatMap(word -> list.ofMode(word).stream())
                .sorted(Comparator.comparingInt(ListedLevel::position));
    }
}
