package dev.gemfall.server.backoffice.profile;

import dev.gemfall.server.core.web.limit.ConcurrencyLimit;
import dev.gemfall.server.core.web.limit.RateLimits;
import dev.gemfall.server.core.web.limit.RequestThreadPool;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.Caller;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Account")
@RestController
class PlayerDataExportController {
    /** Each holds one of the database's connections for as long as it is written. */
    private final ConcurrencyLimit writing =
            new ConcurrencyLimit(2, new Semaphore(16), Duration.ofSeconds(30), RequestThreadPool::overloaded);

    private final PlayerDataExport export;
    private final RateLimits rateLimits;

    PlayerDataExportController(PlayerDataExport export, RateLimits rateLimits) {
        this.export = export;
        this.rateLimits = rateLimits;
    }

    @Operation(
            summary =
                    "All of the player's data in one file: account, devices, balances, ledger, inbox, events, progress, ranks and games")
    @ApiResponse(
            responseCode = "200",
            description = "OK",
            content = @Content(schema = @Schema(ref = "#/components/schemas/Export")))
    @GetMapping(ApiPaths.V1 + "/me/export")
    void exportMe(@AuthenticationPrincipal Caller caller, HttpServletResponse response) throws IOException {
        rateLimits.take(RateLimits.Rate.EXPORTS, caller.id());
        // Through a file, so that a slow download holds no connection to the database.
        Path file = Files.createTempFile("gemfall-export", ".json");
        try {
            writing.run(() -> export.write(caller.id(), file));
            response.setContentType(MediaType.APPLICATION_JSON_VALUE);
            response.setContentLengthLong(Files.size(file));
            response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"gemfall.json\"");
            Files.copy(file, response.getOutputStream());
        } finally {
            Files.delete(file);
        }
    }
}
