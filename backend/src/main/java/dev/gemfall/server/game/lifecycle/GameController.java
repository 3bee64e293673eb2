package dev.gemfall.server.game.lifecycle;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.gemfall.server.core.web.idempotency.Idempotency;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Refuses;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.Caller;
import dev.gemfall.server.core.web.request.Page;
import dev.gemfall.server.game.store.PlayerGames;
import dev.gemfall.server.game.view.GameView;
import dev.gemfall.server.game.view.GameViewAssembler;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Games")
@RestController
@RequestMapping(ApiPaths.V1)
record GameController(
        GameStarter starter,
        GameCloser closer,
        GameViewAssembler views,
        PlayerGames playerGames,
        Idempotency idempotency) {
    record NewGame(
            @Schema(description = "A level's id, `endless` or `daily`") @NotBlank
            String level,

            @Schema(description = "From an app that runs the rules itself") @Nullable
            Integer rulesVersion,

            @JsonInclude(JsonInclude.Include.NON_NULL)
            @Schema(description = "Only a ranked game's score can enter a level's or a day's leaderboard")
            @Nullable
            Boolean ranked) {}

    @Operation(
            summary =
                    "Start a game, abandoning the player's open one of that mode; until a move is made, the deal stays the same")
    @PostMapping("/games")
    @ResponseStatus(HttpStatus.CREATED)
    @Refuses({
        ErrorCode.NO_SUCH_LEVEL,
        ErrorCode.LEVEL_LOCKED,
        ErrorCode.OUT_OF_LIVES,
        ErrorCode.RULES_TOO_OLD,
        ErrorCode.IDEMPOTENCY_KEY_REUSED
    })
    GameView startGame(
            @AuthenticationPrincipal Caller caller,
            @RequestHeader(name = Idempotency.HEADER, required = false) @Nullable String key,
            @Valid @RequestBody NewGame request) {

        return idempotency.startOnce(
                caller.id(),
                key,
                request,
                GameView.class,
                () -> starter.start(
                        caller, request.level(), Boolean.TRUE.equals(request.ranked()), request.rulesVersion()),
                GameView::id);
    }

    @Operation(summary = "The player's games, newest first")
    @GetMapping("/me/games")
    Page<PlayerGames.PastGame> listMyGames(
            @AuthenticationPrincipal Caller caller,
            @RequestParam(required = false) @Nullable UUID after,
            @RequestParam(defaultValue = Page.USUAL_SIZE) int limit) {
        return Page.of(limit, count -> playerGames.history(caller.id(), after, count), PlayerGames.PastGame::id);
    }

    @Operation(summary = "A game as it stands")
    @GetMapping("/games/{id}")
    @Refuses(ErrorCode.NO_SUCH_GAME)
    GameView showGame(@AuthenticationPrincipal Caller caller, @PathVariable UUID id) {
        return views.own(caller.id(), id);
    }

    @Operation(
            summary =
                    "Abandon a game, or leave a room; before its first move, that returns its life and starting bonuses")
    @DeleteMapping("/games/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Refuses(ErrorCode.NO_SUCH_GAME)
    void abandonGame(@AuthenticationPrincipal Caller caller, @PathVariable UUID id) {
        closer.abandon(caller.id(), id);
    }
}
