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
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.databind.json.JsonMapper;

/** Changes a setting for an admin: only the version that they have seen, and only if all levels stay playable. */
@Service
class SettingEditor {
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

    record SavedSetting(Map<String, Object> document, List<Fault> warnings) {}

    Map<String, Object> document(String name) {
        return settings.document(name).orElseThrow();
    }

    Map<String, Object> entry(ListSetting listing, String id) {
        return listing.find(document(listing.setting()), id)
                .orElseThrow(() -> new Problem(
                        ErrorCode.NO_SUCH_ENTRY, listing.setting() + " has no " + SpellingHints.quote(id) + "."));
    }

    String version(Map<String, Object> tree) {
        return Secrets.sha256(json.writeValueAsString(tree));
    }

    @Transactional
    SavedSetting replace(String name, Map<String, Object> document, IfMatch seen) {
        locks.holdContent();
        Map<String, Object> before = document(name);
        seen.check(version(before));
        store(name, document, "");
        audit.record("setting.replace", name, JsonDiff.between(before, document));
        return new SavedSetting(document, consistency.warnings(name, document));
    }

    @Transactional
    SavedSetting put(ListSetting listing, String id, Map<String, Object> sent, IfMatch seen) {
        Map<String, Object> entry = TreeBuilder.of(listing.id(), id).build();
        entry.putAll(sent);
        if (!id.equals(entry.get(listing.id()))) {
            throw Problem.invalid(
                    listing.id(), "must be " + SpellingHints.quote(id) + ", as in the route, or left out.");
        }
        locks.holdContent();
        Map<String, Object> document = document(listing.setting());
        Map<String, Object> before = listing.find(document, id).orElse(null);
        seen.check(before == null ? null : version(before));
        Map<String, Object> changed = listing.with(document, List.of(entry));
        store(
                listing.setting(),
                changed,
                listing.list() + "[" + listing.entries(changed).indexOf(entry) + "].");
        audit.record(
                before == null ? "setting.add" : "setting.change",
                listing.setting() + "/" + id,
                JsonDiff.between(before, entry));
        return new SavedSetting(entry, consistency.warnings(listing.setting(), listing.listing(List.of(entry))));
    }

    @Transactional
    void remove(ListSetting listing, String id, IfMatch seen) {
        locks.holdContent();
        Map<String, Object> before = entry(listing, id);
        seen.check(version(before));
        store(listing.setting(), listing.without(document(listing.setting()), id), "");
        audit.record("setting.remove", listing.setting() + "/" + id, JsonDiff.between(before, null));
    }

    /** {@code sent} is the path of the part that the admin sent, from which its faults are then named. */
    private void store(String name, Map<String, Object> document, String sent) {
        try {
            settings.replace(name, document);
            consistency.checkLevels();
        } catch (BadDocument bad) {
            List<Fault> faults = bad.faults().stream()
                    .map(fault -> fault.path().startsWith(sent)
                            ? new Fault(fault.path().substring(sent.length()), fault.message())
                            : fault)
                    .toList();
            throw Problem.of(ErrorCode.BAD_SETTING, new BadDocument(faults));
        }
    }
}
