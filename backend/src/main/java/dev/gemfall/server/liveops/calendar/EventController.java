package dev.gemfall.server.liveops.calendar;

import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Refuses;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.Caller;
import dev.gemfall.server.core.web.request.Page;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Events")
@RestController
@RequestMapping(ApiPaths.V1 + "/events")
record EventController(PlayerEvents events) {
    @Operation(summary = "The quests, cups and sales that are in force for the player, with their progress")
    @GetMapping
    Page<PlayerEvent> listEvents(
            @AuthenticationPrincipal Caller caller,
            @RequestParam(defaultValue = "") String after,
            @RequestParam(defaultValue = Page.USUAL_SIZE) int limit) {
        return Page.ofAll(events.of(caller.id()), after, limit, PlayerEvent::id);
    }

    @Operation(summary = "The player's group in a running cup, best first; empty until their first ranked win")
    @GetMapping("/{id}/standings")
    @Refuses(ErrorCode.NO_SUCH_EVENT)
    Page<PlayerEvents.CupStanding> listCupStandings(
            @AuthenticationPrincipal Caller caller,
            @PathVariable String id,
            @RequestParam(defaultValue = "") String after,
            @RequestParam(defaultValue = Page.USUAL_SIZE) int limit) {
        return Page.ofAll(events.standings(caller.id(), id), after, limit, PlayerEvents.CupStanding::place);
    }
}
