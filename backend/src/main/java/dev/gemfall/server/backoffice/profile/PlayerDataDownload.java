package dev.gemfall.server.backoffice.profile;

import dev.gemfall.server.core.web.access.Permission;
import dev.gemfall.server.core.web.limit.ConcurrencyLimit;
import dev.gemfall.server.core.web.limit.RequestThreadPool;
import dev.gemfall.server.core.web.request.Caller;
import dev.gemfall.server.player.account.Bans;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;

/** Sends a player's export through a file, so that a slow download holds no connection to the database. */
@Component
class PlayerDataDownload {
    /** Each holds one of the database's connections for as long as it is written. */
    private final ConcurrencyLimit writing =
            new ConcurrencyLimit(2, new Semaphore(16), Duration.ofSeconds(30), RequestThreadPool::overloaded);

    private final PlayerDataExport export;
    private final Bans bans;

    PlayerDataDownload(PlayerDataExport export, Bans bans) {
        this.export = export;
        this.bans = bans;
    }

    void send(Caller caller, UUID player, HttpServletResponse response) throws IOException {
        boolean forSupport = !caller.id().equals(player) && !caller.may(Permission.ADMINISTER);
        bans.liftIfServed(player);
        Path file = Files.createTempFile("gemfall-export", ".json");
        try {
            writing.run(() -> export.write(player, forSupport, file));
            response.setContentType(MediaType.APPLICATION_JSON_VALUE);
            response.setContentLengthLong(Files.size(file));
            response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"gemfall.json\"");
            Files.copy(file, response.getOutputStream());
        } finally {
            Files.delete(file);
        }
    }
}
