package dev.gemfall.server.game.map;

import dev.gemfall.server.content.level.AdminLevelFinder;
import dev.gemfall.server.content.level.LevelCatalogue;
import dev.gemfall.server.content.level.LevelList;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.Caller;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Levels")
@RestController
@RequestMapping(ApiPaths.V1)
record MapController(LevelCatalogue catalogue, LevelMaps maps) {
    @Operation(summary = "The chapters within ten levels of the player's own level, or of another")
    @GetMapping("/map")
    LevelMap showMap(
            @AuthenticationPrincipal Caller caller,
            @RequestParam(defaultValue = "match") String mode,
            @Parameter(description = "A level's number. One beyond the end gives the last chapters")
                    @RequestParam(required = false)
                    @Nullable
                    Integer number,
            @Parameter(description = "A level's id. If it is listed, its mode and number replace the other two")
                    @RequestParam(required = false)
                    @Nullable
                    String level) {
        String known = AdminLevelFinder.mode(mode);
        if (number != null && number < 1) {
            throw Problem.invalid("number", "must be 1 or more.");
        }
        LevelList list = catalogue.list();
        return Optional.ofNullable(level)
                .flatMap(list::lookFor)
                .map(listed -> maps.around(caller.id(), list, listed.mode(), listed.number()))
                .orElseGet(() -> maps.around(caller.id(), list, known, number));
    }
}
