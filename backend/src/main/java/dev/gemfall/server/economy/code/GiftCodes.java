package dev.gemfall.server.economy.code;

import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.server.core.audit.AuditLog;
import dev.gemfall.server.core.database.DatabaseLocks;
import dev.gemfall.server.core.time.SqlTimes;
import dev.gemfall.server.core.time.TimeSpan;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.request.IfMatch;
import dev.gemfall.server.economy.shop.GivenSetsCheck;
import dev.gemfall.server.economy.wallet.Contents;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.databind.json.JsonMapper;

/** Keeps the codes that admins have made. */
@Service
public class GiftCodes {
    private final JdbcClient sql;
    private final JsonMapper json;
    private final GivenSetsCheck sets;
    private final DatabaseLocks locks;
    private final AuditLog audit;

    GiftCodes(JdbcClient sql, JsonMapper json, GivenSetsCheck sets, DatabaseLocks locks, AuditLog audit) {
        this.sql = sql;
        this.json = json;
        this.sets = sets;
        this.locks = locks;
        this.audit = audit;
    }

    Optional<GiftCode> find(String code) {
        return GiftCode.isWellFormed(code)
                ? sql.sql("SELECT * FROM code WHERE code = ?")
                        .param(code)
                        .query(this::read)
                        .optional()
                : Optional.empty();
    }

    GiftCode require(String code) {
        return find(code).orElseThrow(GiftCodes::noSuchCode);
    }

    static Problem noSuchCode() {
        return new Problem(ErrorCode.NO_SUCH_CODE, "There is no such code.");
    }

    /** In alphabetical order. */
    List<GiftCode> after(String code, int limit) {
        return sql.sql("SELECT * FROM code WHERE code > ? ORDER BY code LIMIT ?")
                .params(code, limit)
                .query(this::read)
                .list();
    }

    /** Those that have a start or an end, and work at some time in a range. */
    public List<GiftCode> timedIn(TimeSpan range) {
        return sql.sql(
                        "SELECT * FROM code WHERE coalesce(starts_at, ends_at) IS NOT NULL AND tstzrange(starts_at, ends_at) && tstzrange(?, ?) ORDER BY code")
                .param(SqlTimes.of(range.from()))
                .param(SqlTimes.of(range.until()))
                .query(this::read)
                .list();
    }

    /** Those who have used the code cannot use it again. Throws {@link BadDocument} with every fault that the document has. */
    @Transactional
    GiftCode put(String code, Map<String, Object> document, IfMatch seen) {
        FieldReader fields = FieldReader.of(document, "A code");
        GiftCode wanted = GiftCode.read(code, fields);
        sets.faultsOf(wanted.contents()).forEach(fault -> fields.fault(fault.path(), fault.message()));
        fields.finish();
        locks.hold("codes");
        Optional<GiftCode> before = find(code);
        seen.check(before.map(GiftCode::version).orElse(null));
        audit.record(before.isEmpty() ? "code.add" : "code.change", code, wanted.terms());
        return sql.sql("""
                INSERT INTO code (code, contents, most_uses, starts_at, ends_at) VALUES (?, CAST(? AS json), ?, ?, ?)
                ON CONFLICT (code) DO UPDATE SET contents = excluded.contents, most_uses = excluded.most_uses,
                    starts_at = excluded.starts_at, ends_at = excluded.ends_at
                RETURNING *""")
                .params(code, json.writeValueAsString(wanted.contents()), wanted.limit())
                .param(SqlTimes.of(wanted.from()))
                .param(SqlTimes.of(wanted.until()))
                .query(this::read)
                .single();
    }

    @Transactional
    void remove(String code, IfMatch seen) {
        locks.hold("codes");
        GiftCode before = require(code);
        seen.check(before.version());
        sql.sql("DELETE FROM code WHERE code = ?").param(code).update();
        audit.record("code.remove", code, before.terms());
    }

    private GiftCode read(ResultSet row, int number) throws SQLException {
        return new GiftCode(
                row.getString("code"),
                json.readValue(row.getString("contents"), Contents.class),
                row.getInt("most_uses"),
                row.getInt("used"),
                SqlTimes.readOrNull(row, "starts_at"),
                SqlTimes.readOrNull(row, "ends_at"));
    }
}
