package dev.gemfall.server.content.transfer;

import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.rules.tree.SpellingHints;
import dev.gemfall.rules.tree.TreeBuilder;
import dev.gemfall.server.core.audit.AuditLog;
import dev.gemfall.server.core.database.DatabaseLocks;
import dev.gemfall.server.core.database.Secrets;
import dev.gemfall.server.core.setting.Settings;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.request.IfMatch;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.databind.json.JsonMapper;

/** Changes a setting for an admin: only the version that they have seen, and only if all the content still fits. */
@Service
public class SettingEditor {
    private final Settings settings;
    private final ContentConsistencyCheck consistency;
    private final DatabaseLocks locks;
    private final AuditLog audit;
    private final JsonMapper json;

    SettingEditor(
            Settings settings,
            ContentConsistencyCheck consistency,
            DatabaseLocks locks,
            AuditLog audit,
            JsonMapper json) {
        this.settings = settings;
        this.consistency = consistency;
        this.locks = locks;
        this.audit = audit;
        this.json = json;
    }

    public record SavedSetting(Map<String, Object> document, List<Fault> warnings) {}

    public Map<String, Object> document(String name) {
        return settings.document(name).orElseThrow();
    }

    public Map<String, Object> entry(ListSetting listing, String id) {
        return listing.find(document(listing.setting()), id)
                .orElseThrow(() ->
                        new Problem(listing.missing(), listing.setting() + " has no " + SpellingHints.quote(id) + "."));
    }

    @Transactional
    SavedSetting replace(String name, Map<String, Object> document, IfMatch seen) {
        locks.holdContent();
        Map<String, Object> before = document(name);
        seen.check(versionOf(before));
        store(name, document, "");
        audit.record("setting.replace", name, JsonDiff.between(before, document));
        return new SavedSetting(document, consistency.warnings(name, document));
    }

    @Transactional
    public SavedSetting putEntry(ListSetting listing, String id, Map<String, Object> sent, IfMatch seen) {
        Map<String, Object> entry = TreeBuilder.of(listing.id(), id).build();
        entry.putAll(sent);
        if (!id.equals(entry.get(listing.id()))) {
            throw Problem.invalid(
                    listing.id(), "must be " + SpellingHints.quote(id) + ", as in the route, or left out.");
        }
        locks.holdContent();
        Map<String, Object> before =
                listing.find(document(listing.setting()), id).orElse(null);
        seen.check(before == null ? null : versionOf(before));
        return storeEntry(listing, before, entry, before == null ? "setting.add" : "setting.change");
    }

    /** Replaces some keys of an entry, which {@code keys} works out under the content's lock. {@code action} is for the audit log. */
    @Transactional
    public SavedSetting changeEntry(
            ListSetting listing, String id, IfMatch seen, String action, Supplier<Map<String, Object>> keys) {
        locks.holdContent();
        Map<String, Object> before = entry(listing, id);
        seen.check(versionOf(before));
        Map<String, Object> entry = new LinkedHashMap<>(before);
        entry.putAll(keys.get());
        return storeEntry(listing, before, entry, action);
    }

    @Transactional
    public void removeEntry(ListSetting listing, String id, IfMatch seen) {
        String name = listing.setting();
        locks.holdContent();
        Map<String, Object> before = entry(listing, id);
        seen.check(versionOf(before));
        store(name, listing.without(document(name), id), "");
        audit.record("setting.remove", name + "/" + id, JsonDiff.between(before, null));
    }

    public ResponseEntity<Map<String, Object>> tagged(Map<String, Object> tree) {
        return ResponseEntity.ok().eTag(versionOf(tree)).body(tree);
    }

    public ResponseEntity<SavedSetting> tagged(SavedSetting saved) {
        return ResponseEntity.ok().eTag(versionOf(saved.document())).body(saved);
    }

    private SavedSetting storeEntry(
            ListSetting listing, @Nullable Map<String, Object> before, Map<String, Object> entry, String action) {
        String name = listing.setting();
        Map<String, Object> changed = listing.with(document(name), List.of(entry));
        store(name, changed, listing.list() + "[" + listing.entries(changed).indexOf(entry) + "].");
        audit.record(action, name + "/" + listing.idOf(entry), JsonDiff.between(before, entry));
        return new SavedSetting(entry, consistency.warnings(name, listing.listing(List.of(entry))));
    }

    private String versionOf(Map<String, Object> tree) {
        return Secrets.sha256(json.writeValueAsString(tree));
    }

    /** {@code sent} is the path of the part that the admin sent. If that has faults, only they are named, from there. */
    private void store(String name, Map<String, Object> document, String sent) {
        try {
            settings.replace(name, document);
            consistency.check();
        } catch (BadDocument bad) {
            List<Fault> own = bad.faults().stream()
                    .filter(fault -> fault.path().startsWith(sent))
                    .map(fault -> new Fault(fault.path().substring(sent.length()), fault.message()))
                    .toList();
            throw Problem.of(ErrorCode.BAD_SETTING, own.isEmpty() ? bad : new BadDocument(own));
        }
    }
}
