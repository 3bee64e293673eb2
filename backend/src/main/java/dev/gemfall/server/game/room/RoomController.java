package dev.gemfall.server.game.room;

import dev.gemfall.server.core.web.idempotency.Idempotency;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Refuses;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.Caller;
import dev.gemfall.server.game.view.GameView;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Together")
@RestController
@RequestMapping(ApiPaths.V1 + "/rooms")
record RoomController(Rooms rooms, FollowUpRooms followUps, Invitations invitations, Idempotency idempotency) {
    record NewRoom(
            @Schema(example = "first-sprouts") @NotBlank String level,

            @Schema(
                    description =
                            "An earlier game of the player's: all of its players who ask for this level meet in one room",
                    example = "0b9f6c52-3d1e-4a78-9c04-7e5a1f28d6b3")
            @Nullable
            UUID after) {}

    @Operation(summary = "Start a co-op game, leaving the player's other room; its `room` is the invitation")
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @Refuses({
        ErrorCode.NO_SUCH_LEVEL,
        ErrorCode.LEVEL_LOCKED,
        ErrorCode.NOT_FOR_COOP,
        ErrorCode.NO_SUCH_GAME,
        ErrorCode.ROOM_FULL,
        ErrorCode.OUT_OF_LIVES,
        ErrorCode.IDEMPOTENCY_KEY_REUSED
    })
    GameView openRoom(
            @AuthenticationPrincipal Caller caller,
            @RequestHeader(name = Idempotency.HEADER, required = false) @Nullable String key,
            @Valid @RequestBody NewRoom request) {
        return idempotency.startOnce(
                caller.id(),
                key,
                request,
                GameView.class,
                () -> request.after() == null
                        ? rooms.open(caller, request.level())
                        : followUps.enter(caller, request.after(), request.level()),
                GameView::id);
    }

    @Operation(summary = "What an invitation is to")
    @GetMapping("/{link}")
    @Refuses(ErrorCode.NO_SUCH_LINK)
    Invitation showInvitation(@AuthenticationPrincipal Caller caller, @PathVariable String link) {
        return invitations.describe(caller.id(), link);
    }

    @Operation(summary = "Take a seat, for a life, leaving the player's other room; safe to send again")
    @PutMapping("/{link}/seat")
    @Refuses({
        ErrorCode.NO_SUCH_LINK,
        ErrorCode.LEVEL_LOCKED,
        ErrorCode.ROOM_FULL,
        ErrorCode.ROOM_CLOSED,
        ErrorCode.OUT_OF_LIVES
    })
    GameView joinRoom(@AuthenticationPrincipal Caller caller, @PathVariable String link) {
        return rooms.join(caller.id(), link);
    }
}
