package dev.gemfall.server.player.access;

import dev.gemfall.server.core.web.access.Needs;
import dev.gemfall.server.core.web.access.Permission;
import dev.gemfall.server.core.web.access.Role;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Refuses;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.Caller;
import dev.gemfall.server.core.web.request.SingleLineText;
import dev.gemfall.server.player.account.Accounts;
import dev.gemfall.server.player.account.PlayerSearch;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Admin")
@RestController
@RequestMapping(ApiPaths.ADMIN)
record StaffController(StaffKeys keys, Accounts accounts, PlayerSearch players) {
    record StaffMember(String name, Role role, List<Permission> permissions) {}

    record Staff(List<PlayerSearch.AdminPlayer> items) {}

    record KeysInUse(List<StaffKeys.StaffKey> items) {}

    record NewKey(
            @Schema(description = "For the audit log", example = "Nightly report") @NotBlank @SingleLineText
            String name,

            @NotNull Role role) {}

    @Operation(summary = "Who is calling, and what their role may do")
    @GetMapping("/me")
    @Needs({Permission.SEE_FIGURES, Permission.HELP_PLAYERS, Permission.DELIVER_ORDERS})
    StaffMember showStaffMember(@AuthenticationPrincipal Caller caller) {
        Role role = Objects.requireNonNull(caller.role());
        String name = keys.find(caller.token())
                .map(StaffKeys.StaffKey::name)
                .orElseGet(() -> accounts.of(caller).name());
        return new StaffMember(name, role, role.permissions());
    }

    @Operation(summary = "Everybody who has a role")
    @GetMapping("/staff")
    Staff listStaff() {
        return new Staff(players.staff());
    }

    @Operation(summary = "The keys that are in use, newest first")
    @GetMapping("/keys")
    KeysInUse listKeys() {
        return new KeysInUse(keys.inUse());
    }

    @Operation(summary = "Make a key for a script or another server, which sends it as a bearer token")
    @PostMapping("/keys")
    @ResponseStatus(HttpStatus.CREATED)
    @Refuses(ErrorCode.TOO_MANY_KEYS)
    StaffKeys.IssuedKey issueKey(@Valid @RequestBody NewKey wanted) {
        return keys.issue(wanted.name().strip(), wanted.role());
    }

    @Operation(summary = "Revoke a key for good, on all nodes at once")
    @DeleteMapping("/keys/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Refuses(ErrorCode.NO_SUCH_KEY)
    void revokeKey(@PathVariable UUID id) {
        keys.revoke(id);
    }
}
