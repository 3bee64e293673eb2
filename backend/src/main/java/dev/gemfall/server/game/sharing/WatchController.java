package dev.gemfall.server.game.sharing;

import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Refuses;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.Caller;
import dev.gemfall.server.game.view.GameView;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.UUID;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Together")
@RestController
@RequestMapping(ApiPaths.V1)
record WatchController(WatchLinks watchLinks, SharedGameFinder finder) {
    record Shared(String link) {}

    @Operation(summary = "Let whoever has the link watch a game, live and afterwards; gives the same link again")
    @PutMapping("/games/{id}/link")
    @Refuses({ErrorCode.NO_SUCH_GAME, ErrorCode.REPLAY_HIDDEN})
    Shared shareGame(@AuthenticationPrincipal Caller caller, @PathVariable UUID id) {
        return new Shared(watchLinks.share(caller.id(), id));
    }

    @Operation(summary = "Withdraw a game's link, also from those who are watching")
    @DeleteMapping("/games/{id}/link")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Refuses(ErrorCode.NO_SUCH_GAME)
    void stopSharing(@AuthenticationPrincipal Caller caller, @PathVariable UUID id) {
        watchLinks.stop(caller.id(), id);
    }

    @Operation(summary = "A shared game as it stands, by its link or its invitation")
    @GetMapping("/watch/{link}")
    @Refuses(ErrorCode.NO_SUCH_LINK)
    GameView watchGame(@PathVariable String link) {
        return finder.watch(link);
    }

    @Operation(
            summary = "One of the player's own games, one that a leaderboard shows, or any for staff who help players")
    @GetMapping("/replays/{id}")
    @Refuses({ErrorCode.NO_SUCH_GAME, ErrorCode.REPLAY_HIDDEN})
    GameView showReplay(@AuthenticationPrincipal Caller caller, @PathVariable UUID id) {
        return finder.replay(caller, id);
    }
}
