package dev.gemfall.server.player.passkey;

import dev.gemfall.server.player.account.Identity;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Keeps what it takes to verify each passkey's signatures, and to name it to a device. */
@Component
record PasskeyStore(JdbcClient sql) {
    private static final String METHOD = "(SELECT id FROM sign_in_method WHERE provider = ? AND subject = ?)";

    /** {@code attestation} is in base 64 for URLs. */
    record StoredPasskey(String attestation, long signCount) {}

    record OwnedPasskey(long methodId, String id, String userHandle) {}

    Optional<StoredPasskey> find(Identity passkey) {
        return sql.sql("SELECT attestation, sign_count FROM passkey WHERE method_id = " + METHOD)
                .params(passkey.provider(), passkey.subject())
                .query(StoredPasskey.class)
                .optional();
    }

    /** Oldest first. */
    List<OwnedPasskey> of(UUID player, String host) {
        return sql.sql("""
                SELECT method_id, subject AS id, user_handle FROM passkey JOIN sign_in_method ON id = method_id
                WHERE player_id = ? AND provider = ? ORDER BY method_id""")
                .params(player, Identity.passkeysOf(host))
                .query(OwnedPasskey.class)
                .list();
    }

    /** After its way to sign in, in the same transaction. */
    void add(Identity passkey, String userHandle, StoredPasskey stored) {
        sql.sql("INSERT INTO passkey (method_id, user_handle, attestation, sign_count) VALUES (" + METHOD
                        + ", ?, ?, ?)")
                .params(passkey.provider(), passkey.subject(), userHandle, stored.attestation(), stored.signCount())
                .update();
    }

    /** A count that does not rise gives a copied key away. */
    void noteCount(Identity passkey, long signCount) {
        sql.sql("UPDATE passkey SET sign_count = greatest(sign_count, ?) WHERE method_id = " + METHOD)
                .params(signCount, passkey.provider(), passkey.subject())
                .update();
    }
}
