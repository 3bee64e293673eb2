package dev.gemfall.server.backoffice.support;

import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Refuses;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.Caller;
import dev.gemfall.server.core.web.request.SingleLineText;
import dev.gemfall.server.player.account.AccountModeration;
import dev.gemfall.server.standing.ranking.LeaderboardWriter;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import java.util.UUID;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Admin")
@RestController
@RequestMapping(ApiPaths.ADMIN + "/players/{id}")
class ModerationController {
    private final AccountModeration moderation;
    private final LeaderboardWriter leaderboards;

    ModerationController(AccountModeration moderation, LeaderboardWriter leaderboards) {
        this.moderation = moderation;
        this.leaderboards = leaderboards;
    }

    record Ban(
            @Schema(description = "The player is shown it") @NotBlank @SingleLineText
            String reason) {}

    record Role(@NotNull Boolean admin) {}

    record NewPassword(String password) {
        @Override
        public String toString() {
            return "NewPassword";
        }
    }

    @Operation(
            summary = "Ban a player at once: their requests are refused, their sockets closed and their ranks hidden")
    @PutMapping("/ban")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Refuses({ErrorCode.NO_SUCH_PLAYER, ErrorCode.IS_AN_ADMIN})
    @Transactional
    void banPlayer(@PathVariable UUID id, @Valid @RequestBody Ban ban) {
        moderation.ban(id, ban.reason());
        leaderboards.relist(id);
    }

    @Operation(summary = "Lift a ban; the player has lost nothing")
    @DeleteMapping("/ban")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Refuses(ErrorCode.NO_SUCH_PLAYER)
    @Transactional
    void liftBan(@PathVariable UUID id) {
        moderation.ban(id, null);
        leaderboards.relist(id);
    }

    @Operation(summary = "Give a registered player the admin role, or take it")
    @PutMapping("/role")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Refuses({
        ErrorCode.NO_SUCH_PLAYER,
        ErrorCode.NOT_REGISTERED,
        ErrorCode.BUILT_IN_ADMIN,
        ErrorCode.IS_AN_ADMIN,
        ErrorCode.IS_BANNED
    })
    void setRole(@AuthenticationPrincipal Caller caller, @PathVariable UUID id, @Valid @RequestBody Role role) {
        moderation.makeAdmin(caller, id, role.admin());
    }

    @Operation(
            summary = "Give a player a new password, shown once; signs out their devices and voids their recovery code")
    @PostMapping("/password-reset")
    @Refuses({ErrorCode.NO_SUCH_PLAYER, ErrorCode.NOT_REGISTERED, ErrorCode.BUILT_IN_ADMIN})
    NewPassword resetPassword(@PathVariable UUID id) {
        return new NewPassword(moderation.resetPassword(id));
    }
}
