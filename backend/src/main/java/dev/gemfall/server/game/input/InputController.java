package dev.gemfall.server.game.input;

import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Input;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.problem.Refuses;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.Caller;
import dev.gemfall.server.game.store.GameCache;
import dev.gemfall.server.game.store.GameStore;
import dev.gemfall.server.game.store.StoredGame;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.util.Map;
import java.util.UUID;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Games")
@RestController
@RequestMapping(ApiPaths.V1)
record InputController(Referee referee, InputFastPath fastPath, GameStore store, GameCache cache) {
    record Hint(Map<String, Object> input) {}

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
        ErrorCode.ONE_MOVE_ONLY,
        ErrorCode.MADE_UP_DRAW,
        ErrorCode.NOT_RANKED,
        ErrorCode.CLOCK_AHEAD,
        ErrorCode.TOO_MANY_INPUTS,
        ErrorCode.TOO_MANY_TICKS,
        ErrorCode.GAME_BUSY
    })
    Accepted sendInputs(
            @AuthenticationPrincipal Caller caller, @PathVariable UUID id, @Valid @RequestBody InputBatch batch) {
        Submission sent = new Submission(caller, id, batch);
        return fastPath.offer(sent)
                .filter(pending -> pending.committed().join())
                .map(InputFastPath.Pending::answer)
                .orElseGet(() -> referee.submit(sent));
    }

    @Operation(summary = "A legal input that goes for the level's goals")
    @GetMapping("/games/{id}/hint")
    @Refuses({ErrorCode.NO_SUCH_GAME, ErrorCode.GAME_OVER, ErrorCode.UNAIDED_ONLY})
    Hint showHint(@AuthenticationPrincipal Caller caller, @PathVariable UUID id) {
        StoredGame stored = store.find(id, caller.id());
        if (stored.takesInputs() && stored.isUnaided()) {
            throw new Problem(ErrorCode.UNAIDED_ONLY, "The attempt that ranks gets no hints.");
        }
        Input hint = stored.takesInputs() ? Hints.next(cache.copyOf(stored)) : null;
        if (hint == null) {
            throw new Problem(ErrorCode.GAME_OVER, "The game is over, so there is no move to suggest.");
        }
        return new Hint(hint.toTree());
    }
}
