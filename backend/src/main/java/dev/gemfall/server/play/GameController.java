package dev.gemfall.server.play;

import dev.gemfall.server.web.Api;
import dev.gemfall.server.web.Caller;
import dev.gemfall.server.web.Idempotency;
import io.swagger.v3.oas.annotations.Operation;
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
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(Api.V1 + "/games")
class GameController {
    private final Games games;
    private final Referee referee;
    private final Idempotency idempotency;

    GameController(Games games, Referee referee, Idempotency idempotency) {
        this.games = games;
        this.referee = referee;
        this.idempotency = idempotency;
    }

    record NewGame(@NotBlank String level) {}

    record Hint(Map<String, Object> input) {}

    @Operation(summary = "Start a game, abandoning the player's open one of that mode")
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    GameView start(
            @AuthenticationPrincipal Caller caller,
            @RequestHeader(name = Idempotency.HEADER, required = false) @Nullable String key,
            @Valid @RequestBody NewGame request) {
        return idempotency.once(
                caller.id(), key, request, GameView.class, () -> games.start(caller.id(), request.level()));
    }

    @Operation(summary = "A game as it stands")
    @GetMapping("/{id}")
    GameView show(@AuthenticationPrincipal Caller caller, @PathVariable UUID id) {
        return games.show(caller.id(), id);
    }

    @Operation(summary = "Abandon a game")
    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void abandon(@AuthenticationPrincipal Caller caller, @PathVariable UUID id) {
        games.abandon(caller.id(), id);
    }

    @Operation(summary = "Play a batch of inputs, whole or not at all; safe to send again")
    @PostMapping("/{id}/inputs")
    Accepted play(@AuthenticationPrincipal Caller caller, @PathVariable UUID id, @Valid @RequestBody InputBatch batch) {
        return referee.submit(caller.id(), id, batch);
    }

    @Operation(summary = "A legal input that goes for the level's goals")
    @GetMapping("/{id}/hint")
    Hint hint(@AuthenticationPrincipal Caller caller, @PathVariable UUID id) {
        return new Hint(games.hint(caller.id(), id).toTree());
    }
}
