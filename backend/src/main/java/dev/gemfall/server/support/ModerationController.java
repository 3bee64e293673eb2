package dev.gemfall.server.support;

import dev.gemfall.server.account.Moderation;
import dev.gemfall.server.ranking.Rankings;
import dev.gemfall.server.web.Api;
import dev.gemfall.server.web.Caller;
import dev.gemfall.server.web.ErrorCode;
import dev.gemfall.server.web.OneLine;
import dev.gemfall.server.web.Refuses;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.transaction.support.TransactionTemplate;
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
@RequestMapping(Api.ADMIN + "/players/{id}")
class ModerationController {
    private final Moderation moderation;
    private final Rankings rankings;
    private final TransactionTemplate transactions;

    ModerationController(Moderation moderation, Rankings rankings, TransactionTemplate transactions) {
        this.moderation = moderation;
        this.rankings = rankings;
        this.transactions = transactions;
    }

    record Ban(
            @Schema(description = "The player is shown it") @NotBlank @OneLine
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
    void banPlayer(@PathVariable UUID id, @Valid @RequestBody Ban ban) {
        setBan(id, ban.reason());
    }

    @Operation(summary = "Lift a ban; the player has lost nothing")
    @DeleteMapping("/ban")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Refuses(ErrorCode.NO_SUCH_PLAYER)
    void liftBan(@PathVariable UUID id) {
        setBan(id, null);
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

    private void setBan(UUID player, @Nullable String reason) {
        transactions.executeWithoutResult(transaction -> {
            moderation.ban(player, reason);
            rankings.relist(player);
        });
    }
}
