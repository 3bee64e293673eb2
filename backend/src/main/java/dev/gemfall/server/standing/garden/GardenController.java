package dev.gemfall.server.standing.garden;

import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Refuses;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.Caller;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Garden")
@RestController
@RequestMapping(ApiPaths.V1 + "/me/garden")
record GardenController(Gardens gardens) {
    record LookChoice(
            @Schema(example = "2") @Min(1) @Max(GardenPlanReader.MOST_LOOKS) @Nullable
            Integer look,

            @Schema(
                    description = "The stars that the player was shown. If it costs others now, nothing is built",
                    example = "1")
            @Nullable
            Integer expectedCost) {}

    @Operation(summary = "The garden's areas and tasks, what the player has built, and the stars that are left")
    @GetMapping
    Garden showGarden(@AuthenticationPrincipal Caller caller) {
        return gardens.of(caller.id());
    }

    @Operation(summary = "Build a task, change its look, or open a star chest; safe to send again")
    @PostMapping("/{task}")
    @Refuses({ErrorCode.NO_SUCH_TASK, ErrorCode.AREA_LOCKED, ErrorCode.NOT_ENOUGH_STARS, ErrorCode.PRICE_CHANGED})
    Garden buildTask(
            @AuthenticationPrincipal Caller caller,
            @PathVariable String task,
            @Valid @RequestBody(required = false) @Nullable LookChoice choice) {
        return choice == null
                ? gardens.build(caller.id(), task, null, null)
                : gardens.build(caller.id(), task, choice.look(), choice.expectedCost());
    }
}
