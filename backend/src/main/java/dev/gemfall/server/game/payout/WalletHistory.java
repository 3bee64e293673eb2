package dev.gemfall.server.game.payout;

import dev.gemfall.server.content.level.LevelCatalogue;
import dev.gemfall.server.content.level.LevelList;
import dev.gemfall.server.content.level.LevelRevision;
import dev.gemfall.server.core.language.ContentName;
import dev.gemfall.server.core.language.NameField;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads a player's ledger, with the balance after each entry and the level that caused it. */
@Component
public record WalletHistory(JdbcClient sql, LevelCatalogue levels) {
    /** An operation that a game has caused names that game, or the life that was staked on it, after its reason. */
    private static final String PAGE = """
            WITH page AS (
                SELECT *, CAST(substring(operation FROM '^[a-z_]+:([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})') AS uuid) AS cause
                FROM ledger_entry WHERE player_id = :player AND id < :before ORDER BY id DESC LIMIT :limit),
            later AS (SELECT asset, sum(amount) AS amount FROM ledger_entry WHERE player_id = :player AND id >= :before GROUP BY asset)
            SELECT page.id, asset, page.amount, reason, created_at,
                balance.amount - coalesce(later.amount, 0) + page.amount - sum(page.amount) OVER (PARTITION BY asset ORDER BY page.id DESC) AS balance,
                (SELECT revision_id FROM game WHERE id = coalesce(
                    (SELECT game_id FROM participant WHERE stake = cause AND player_id = :player),
                    (SELECT game_id FROM participant WHERE game_id = cause AND player_id = :player))) AS revision
            FROM page JOIN balance USING (player_id, asset) LEFT JOIN later USING (asset) ORDER BY page.id DESC""";

    /** One change to what a player has. */
    public record LedgerEntry(
            long id,
            String asset,
            long amount,

            @Schema(description = "Of this asset, after the entry", example = "250")
            long balance,

            String reason,

            @Schema(description = "Null unless a game that is still stored caused it") @Nullable
            LedgerLevel level,

            Instant createdAt) {}

    public record LedgerLevel(
            String id,
            String mode,

            @Schema(description = "Null if it is no longer published") @Nullable
            Integer number,

            @Schema(example = "First Sprouts") ContentName name) {}

    /** Newest first. With no id, from the latest. */
    public List<LedgerEntry> entriesBefore(UUID player, @Nullable Long id, int limit) {
        LevelList list = levels.list();
        List<Row> rows = sql.sql(PAGE)
                .param("player", player)
                .param("before", Objects.requireNonNullElse(id, Long.MAX_VALUE))
                .param("limit", limit)
                .query(Row.class)
                .list();
        return rows.stream()
                .map(row -> new LedgerEntry(
                        row.id(),
                        row.asset(),
                        row.amount(),
                        row.balance(),
                        row.reason(),
                        row.revision() == null ? null : levelOf(levels.revision(row.revision()), list, player),
                        row.createdAt()))
                .toList();
    }

    record Row(
            long id,
            String asset,
            long amount,
            long balance,
            String reason,
            @Nullable Long revision,
            Instant createdAt) {}

    private static LedgerLevel levelOf(LevelRevision played, LevelList list, UUID player) {
        String id = played.levelId();
        String mode = played.level().mode();
        return list.lookFor(id)
                .map(listed -> listed.seenBy(player))
                .map(listed -> new LedgerLevel(id, mode, listed.number(), listed.name()))
                .orElseGet(() -> new LedgerLevel(
                        id, mode, null, NameField.NAME.in(played.document()).orElseGet(() -> ContentName.of(id))));
    }
}
