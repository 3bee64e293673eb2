package dev.gemfall.server.game.lifecycle;

import dev.gemfall.server.game.input.Accepted;
import dev.gemfall.server.game.input.InputBatch;
import dev.gemfall.server.game.input.InputFastPath;
import dev.gemfall.server.game.input.Referee;
import dev.gemfall.server.game.store.GameHistory;
import dev.gemfall.server.game.view.GameView;
import dev.gemfall.server.game.view.GameViewAssembler;
import dev.gemfall.rules.Levels;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.Caller;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.idempotency.Idempotency;
import dev.gemfall.server.core.web.request.Page;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.problem.Refuses;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import java.util.Map;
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
class GameController {
    private final GameLifecycle games;
    private final GameViewAssembler views;
    private final Referee referee;
    private final GameHistory history;
    private final Idempotency idempotency;
    private final InputFastPath fastPath;

    GameController(
            GameLifecycle games,
            GameViewAssembler views,
            Referee referee,
            GameHistory history,
            Idempotency idempotency,
            InputFastPath fastPath) {
        this.history = history;
        this.games = games;
        this.views = views;
        this.referee = referee;
        this.idempotency = idempotency;
        this.fastPath = fastPath;
    }

    record NewGame(
            @Schema(description = "A level's id, `endless` or `daily`") @NotBlank
            String level,

            @Schema(description = "From an app that runs the rules itself") @Nullable
            Integer rulesVersion) {}

    record Hint(Map<String, Object> input) {}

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
        ErrorCode.OTHER_RULES_VERSION,
        ErrorCode.IDEMPOTENCY_KEY_REUSED
    })
    GameView startGame(
            @AuthenticationPrincipal Caller caller,
            @RequestHeader(name = Idempotency.HEADER, required = false) @Nullable String key,
            @Valid @RequestBody NewGame request) {
        refuseOtherRules(request.rulesVersion());
        return idempotency.startOnce(
                caller.id(), key, request, GameView.class, () -> games.start(caller, request.level()), GameView::id);
    }

    @Operation(summary = "The player's games, newest first")
    @GetMapping("/me/games")
    Page<GameHistory.PastGame> listMyGames(
            @AuthenticationPrincipal Caller caller,
            @RequestParam(required = false) @Nullable UUID after,
            @RequestParam(defaultValue = Page.USUAL_SIZE) int limit) {
        return Page.of(limit, count -> history.of(caller.id(), after, count), GameHistory.PastGame::id);
    }

    @Operation(summary = "A game as it stands")
    @GetMapping("/games/{id}")
    @Refuses(ErrorCode.NO_SUCH_GAME)
    GameView showGame(@AuthenticationPrincipal Caller caller, @PathVariable UUID id) {
        return views.own(caller.id(), id);
    }

    @Operation(summary = "Abandon a game, or leave a room; before its first input, that returns its life")
    @DeleteMapping("/games/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Refuses(ErrorCode.NO_SUCH_GAME)
    void abandonGame(@AuthenticationPrincipal Caller caller, @PathVariable UUID id) {
        games.abandon(caller.id(), id);
    }

    @Operation(summary = "Play a batch of inputs, whole or not at all; safe to send again")
    @PostMapping("/games/{id}/inputs")
    @Refuses({
        ErrorCode.NO_SUCH_GAME,
        ErrorCode.SEQUENCE_CONFLICT,
        ErrorCode.OUT_OF_BOOSTERS,
        ErrorCode.NOT_ENOUGH_COINS,
        ErrorCode.GAME_ABANDONED,
        ErrorCode.BOARD_CHANGED,
        ErrorCode.LEFT_ROOM,
        ErrorCode.CLOCK_AHEAD,
        ErrorCode.TOO_MANY_INPUTS,
        ErrorCode.TOO_MANY_TICKS,
        ErrorCode.GAME_BUSY
    })
    Accepted sendInputs(
            @AuthenticationPrincipal Caller caller, @PathVariable UUID id, @Valid @RequestBody InputBatch batch) {
        return fastPath.offer(caller, id, batch)
                .filter(pending -> pending.committed().join())
                .map(InputFastPath.Pending::answer)
                .orElseGet(() -> referee.submit(caller.id(), id, batch));
    }

    @Operation(summary = "A legal input that goes for the level's goals")
    @GetMapping("/games/{id}/hint")
    @Refuses({ErrorCode.NO_SUCH_GAME, ErrorCode.GAME_OVER, ErrorCode.UNAIDED_ONLY})
    Hint showHint(@AuthenticationPrincipal Caller caller, @PathVariable UUID id) {
        return new Hint(games.hint(caller.id(), id).toTree());
    }

    /** Before a life is staked on a game that the app would play differently. */
    private static void refuseOtherRules(@Nullable Integer version) {
        if (version != null && version != Levels.RULES_VERSION) {
            throw new Problem(
                            version < Levels.RULES_VERSION ? ErrorCode.RULES_TOO_OLD : ErrorCode.OTHER_RULES_VERSION,
                            "The app has the rules of version " + version + ", and the server those of "
                                    + Levels.RULES_VERSION + ".")
                    .with("rulesVersion", Levels.RULES_VERSION);
        }
    }
}
