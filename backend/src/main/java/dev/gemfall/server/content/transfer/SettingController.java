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
import dev.gemfall.server.core.web.problem.Refuses;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.IfMatch;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;

/** Changes a setting for an admin: only the version that they have seen, and only if all levels stay playable. */
@Tag(name = "Admin")
@RestController
@RequestMapping(ApiPaths.ADMIN + "/settings/{name}")
class SettingController {
    private final Settings settings;
    private final ContentConsistencyCheck consistency;
    private final DatabaseLocks locks;
    private final AuditLog audit;
    private final JsonMapper json;

    SettingController(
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

    @Operation(summary = "A setting's document: economy, shop, object-sets, pool-config or road")
    @GetMapping
    @Refuses(ErrorCode.NO_SUCH_SETTING)
    ResponseEntity<Map<String, Object>> showSetting(@PathVariable String name) {
        return tagged(document(name));
    }

    @Operation(summary = "Replace a setting's document; games in progress keep what they started with")
    @PutMapping
    @Refuses({ErrorCode.NO_SUCH_SETTING, ErrorCode.BAD_SETTING})
    @Transactional
    ResponseEntity<SavedSetting> replaceSetting(
            @PathVariable String name,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String version,
            @RequestBody Map<String, Object> document) {
        locks.holdContent();
        Map<String, Object> before = document(name);
        new IfMatch(version).check(versionOf(before));
        store(name, document, "");
        audit.record("setting.replace", name, JsonDiff.between(before, document));
        return tagged(new SavedSetting(document, consistency.warnings(name, document)));
    }

    @Operation(summary = "One item of shop, or one set of object-sets")
    @GetMapping("/{id}")
    @Refuses({ErrorCode.NO_SUCH_SETTING, ErrorCode.NO_SUCH_ENTRY})
    ResponseEntity<Map<String, Object>> showEntry(@PathVariable String name, @PathVariable String id) {
        return tagged(entry(ListSetting.of(name), id));
    }

    @Operation(summary = "Add or replace one item of shop, or one set of object-sets")
    @PutMapping("/{id}")
    @Refuses({ErrorCode.NO_SUCH_SETTING, ErrorCode.BAD_SETTING})
    @Transactional
    ResponseEntity<SavedSetting> putEntry(
            @PathVariable String name,
            @PathVariable String id,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String version,
            @RequestBody Map<String, Object> sent) {
        ListSetting listing = ListSetting.of(name);
        Map<String, Object> entry = TreeBuilder.of(listing.id(), id).build();
        entry.putAll(sent);
        if (!id.equals(entry.get(listing.id()))) {
            throw Problem.invalid(
                    listing.id(), "must be " + SpellingHints.quote(id) + ", as in the route, or left out.");
        }
        locks.holdContent();
        Map<String, Object> document = document(name);
        Map<String, Object> before = listing.find(document, id).orElse(null);
        new IfMatch(version).check(before == null ? null : versionOf(before));
        Map<String, Object> changed = listing.with(document, List.of(entry));
        store(name, changed, listing.list() + "[" + listing.entries(changed).indexOf(entry) + "].");
        audit.record(
                before == null ? "setting.add" : "setting.change", name + "/" + id, JsonDiff.between(before, entry));
        return tagged(new SavedSetting(entry, consistency.warnings(name, listing.listing(List.of(entry)))));
    }

    @Operation(summary = "Take an item out of the shop; a set is retired instead")
    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Refuses({ErrorCode.NO_SUCH_SETTING, ErrorCode.NO_SUCH_ENTRY, ErrorCode.BAD_SETTING})
    @Transactional
    void removeEntry(
            @PathVariable String name,
            @PathVariable String id,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String version) {
        ListSetting listing = ListSetting.of(name);
        locks.holdContent();
        Map<String, Object> before = entry(listing, id);
        new IfMatch(version).check(versionOf(before));
        store(name, listing.without(document(name), id), "");
        audit.record("setting.remove", name + "/" + id, JsonDiff.between(before, null));
    }

    private Map<String, Object> document(String name) {
        return settings.document(name).orElseThrow();
    }

    private Map<String, Object> entry(ListSetting listing, String id) {
        return listing.find(document(listing.setting()), id)
                .orElseThrow(() -> new Problem(
                        ErrorCode.NO_SUCH_ENTRY, listing.setting() + " has no " + SpellingHints.quote(id) + "."));
    }

    private String versionOf(Map<String, Object> tree) {
        return Secrets.sha256(json.writeValueAsString(tree));
    }

    private ResponseEntity<Map<String, Object>> tagged(Map<String, Object> tree) {
        return ResponseEntity.ok().eTag(versionOf(tree)).body(tree);
    }

    private ResponseEntity<SavedSetting> tagged(SavedSetting saved) {
        return ResponseEntity.ok().eTag(versionOf(saved.document())).body(saved);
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
