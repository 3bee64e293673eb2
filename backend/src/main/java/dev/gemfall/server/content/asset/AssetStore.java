package dev.gemfall.server.content.asset;

import dev.gemfall.rules.tree.SpellingHints;
import dev.gemfall.server.core.audit.AuditLog;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.request.IfMatch;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The pictures and sounds that object sets, the shop and levels call by name. */
@Component
public class AssetStore {
    /** Every player loads all of their names. */
    private static final int MOST_ASSETS = 2000;

    /** Whatever can be a URL's path, so that every asset can be reached by its name. */
    private static final Pattern NAME = Pattern.compile("[^\\p{C}\\\\%;?#]{1,200}");

    private static final String SELECT =
            "SELECT name, path, length(content) AS bytes, width, height FROM asset JOIN stored_file ON path = file ";

    private final JdbcClient sql;
    private final FileStore files;
    private final AuditLog audit;

    AssetStore(JdbcClient sql, FileStore files, AuditLog audit) {
        this.sql = sql;
        this.files = files;
        this.audit = audit;
    }

    public record Named(String name, StoredFile file) {}

    /** What is wrong with a name, if anything. */
    public static Optional<String> faultOfName(String name) {
        boolean sound = NAME.matcher(name).matches()
                && Stream.of(name.split("/", -1)).noneMatch(part -> part.isBlank() || part.matches("\\.\\.?"));
        return sound
                ? Optional.empty()
                : Optional.of("A name is a path such as Sounds/swap.wav, of at most 200 characters,"
                        + " with no empty part and none of \\ % ; ? #.");
    }

    /** In the order of their names. */
    public List<Named> all() {
        return after("", MOST_ASSETS);
    }

    /** Call this within {@link FileStore#change}. Tells whether anything changed. */
    public boolean keep(String name, MediaFile media, IfMatch seen) {
        Optional<StoredFile> present = find(name);
        seen.check(present.map(StoredFile::digest).orElse(null));
        if (present.isEmpty()
                && sql.sql("SELECT count(*) FROM asset").query(Integer.class).single() >= MOST_ASSETS) {
            throw new Problem(ErrorCode.STORE_FULL, "There are " + MOST_ASSETS + " assets, which is the limit.");
        }
        StoredFile file = media.file();
        if (present.filter(file::equals).isPresent()) {
            return false;
        }
        files.keep(media);
        sql.sql("INSERT INTO asset VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET file = excluded.file")
                .params(name, file.path())
                .update();
        audit.record(
                present.isEmpty() ? "asset.create" : "asset.replace",
                name,
                Map.of("file", file.path(), "bytes", file.bytes()));
        return true;
    }

    List<Named> after(String name, int limit) {
        return sql.sql(SELECT + "WHERE name > ? ORDER BY name LIMIT ?")
                .params(name, limit)
                .query((row, number) -> new Named(row.getString("name"), FileStore.read(row)))
                .list();
    }

    void delete(String name, IfMatch seen) {
        files.change(() -> {
            StoredFile file = require(name);
            seen.check(file.digest());
            audit.record("asset.delete", name, Map.of("file", file.path()));
            return sql.sql("DELETE FROM asset WHERE name = ?").param(name).update();
        });
    }

    StoredFile require(String name) {
        return find(name)
                .orElseThrow(() -> new Problem(
                        ErrorCode.NO_SUCH_ASSET,
                        "There is no asset " + SpellingHints.quote(name) + "."
                                + SpellingHints.suggestion(
                                        name, all().stream().map(Named::name).toList())));
    }

    private Optional<StoredFile> find(String name) {
        return sql.sql(SELECT + "WHERE name = ?")
                .param(name)
                .query((row, number) -> FileStore.read(row))
                .optional();
    }
}
