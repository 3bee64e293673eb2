package dev.gemfall.server.content.skin;

import dev.gemfall.rules.tree.Fault;
import dev.gemfall.rules.tree.SpellingHints;
import dev.gemfall.server.content.asset.FileStore;
import dev.gemfall.server.content.asset.MediaFile;
import dev.gemfall.server.core.audit.AuditLog;
import dev.gemfall.server.core.database.Secrets;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.request.IfMatch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** The skins that there are, and which is active. Call the writes within {@link FileStore#change}. */
@Component
record SkinStore(JdbcClient sql, JsonMapper json, FileStore files, AuditLog audit) {
    private static final int MOST_SKINS = 20;
    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][\\w-]{0,39}");

    /** {@code changes} are to the built-in skin. */
    record StoredSkin(String name, SkinManifest changes, boolean active, List<Fault> warnings) {
        boolean isBuiltIn() {
            return name.equals(BuiltInSkin.NAME);
        }

        String version() {
            return Secrets.sha256(changes.text());
        }
    }

    /** What is wrong with the name of an upload, if anything. */
    static Optional<String> faultOfName(String name) {
        if (name.equalsIgnoreCase(BuiltInSkin.NAME)) {
            return Optional.of("The built-in skin cannot be replaced. Choose another name.");
        }
        return NAME.matcher(name).matches()
                ? Optional.empty()
                : Optional.of("A skin's name has 1 to 40 letters, digits, hyphens and underscores.");
    }

    /** The built-in one first, then by name. */
    List<StoredSkin> all() {
        List<StoredSkin> skins = new ArrayList<>(sql.sql("SELECT * FROM skin, artwork ORDER BY name")
                .query((row, number) -> new StoredSkin(
                        row.getString("name"),
                        SkinManifest.parse(row.getString("design")),
                        row.getString("name").equals(row.getString("active_skin")),
                        json.readerForListOf(Fault.class).readValue(row.getString("warnings"))))
                .list());
        boolean active = skins.stream().noneMatch(StoredSkin::active);
        skins.add(0, new StoredSkin(BuiltInSkin.NAME, SkinManifest.empty(), active, List.of()));
        return skins;
    }

    List<String> names() {
        return all().stream().map(StoredSkin::name).toList();
    }

    StoredSkin active() {
        return all().stream().filter(StoredSkin::active).findAny().orElseThrow();
    }

    Optional<StoredSkin> find(String name) {
        return all().stream().filter(skin -> skin.name().equals(name)).findAny();
    }

    StoredSkin require(String name) {
        return find(name)
                .orElseThrow(() ->
                        new Problem(ErrorCode.NO_SUCH_SKIN, "There is no skin " + SpellingHints.quote(name) + "."));
    }

    StoredSkin keep(String name, SkinReader.Reading reading, IfMatch seen) {
        Optional<StoredSkin> present = find(name);
        seen.check(present.map(StoredSkin::version).orElse(null));
        if (present.isEmpty() && all().size() > MOST_SKINS) {
            throw new Problem(ErrorCode.STORE_FULL, "There are " + MOST_SKINS + " uploaded skins, which is the limit.");
        }
        sql.sql("""
                INSERT INTO skin VALUES (?, ?, ?)
                ON CONFLICT (name) DO UPDATE SET design = excluded.design, warnings = excluded.warnings""")
                .params(name, reading.design().text(), json.writeValueAsString(reading.warnings()))
                .update();
        sql.sql("DELETE FROM skin_file WHERE skin = ?").param(name).update();
        for (MediaFile media : reading.files()) {
            files.keep(media);
            sql.sql("INSERT INTO skin_file VALUES (?, ?)")
                    .params(name, media.file().path())
                    .update();
        }
        StoredSkin kept = require(name);
        audit.record(
                present.isEmpty() ? "skin.create" : "skin.replace",
                name,
                Map.of("version", kept.version(), "files", reading.files().size()));
        return kept;
    }

    StoredSkin activate(String name) {
        StoredSkin skin = require(name);
        audit.record("skin.activate", name, Map.of("version", skin.version(), "before", active().name()));
        sql.sql("UPDATE artwork SET active_skin = (SELECT name FROM skin WHERE name = ?)")
                .param(name)
                .update();
        return require(name);
    }

    StoredSkin delete(String name, IfMatch seen) {
        StoredSkin skin = require(name);
        if (skin.isBuiltIn()) {
            throw new Problem(ErrorCode.IN_USE, "Every skin falls back to the built-in one, so it stays.");
        }
        seen.check(skin.version());
        if (skin.active()) {
            throw new Problem(ErrorCode.IN_USE, "The skin is active. Activate another first.");
        }
        sql.sql("DELETE FROM skin WHERE name = ?").param(name).update();
        audit.record("skin.delete", name, Map.of("version", skin.version()));
        return skin;
    }
}
