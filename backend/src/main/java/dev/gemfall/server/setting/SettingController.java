package dev.gemfall.server.setting;

import dev.gemfall.server.database.Secrets;
import dev.gemfall.server.web.Api;
import dev.gemfall.server.web.ErrorCode;
import dev.gemfall.server.web.Problem;
import dev.gemfall.server.web.Refuses;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;

@Tag(name = "Admin")
@RestController
@RequestMapping(Api.ADMIN + "/settings/{name}")
class SettingController {
    private final Map<String, Setting<?>> byName = new TreeMap<>();
    private final Settings settings;
    private final JsonMapper json;

    SettingController(List<Setting<?>> all, Settings settings, JsonMapper json) {
        all.forEach(setting -> byName.put(setting.name(), setting));
        this.settings = settings;
        this.json = json;
    }

    @Operation(summary = "A setting's document: economy, shop, object-sets or pool-config")
    @GetMapping
    @Refuses(ErrorCode.NO_SUCH_SETTING)
    ResponseEntity<Map<String, Object>> showSetting(@PathVariable String name) {
        return answer(settings.document(find(name)));
    }

    @Operation(summary = "Replace a setting's document; games in progress keep what they started with")
    @PutMapping
    @Refuses({ErrorCode.NO_SUCH_SETTING, ErrorCode.BAD_SETTING, ErrorCode.CHANGED_MEANWHILE})
    ResponseEntity<Map<String, Object>> replaceSetting(
            @PathVariable String name,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String version,
            @RequestBody Map<String, Object> document) {
        return answer(
                settings.replace(find(name), document, present -> version == null || version.equals(etag(present))));
    }

    private Setting<?> find(String name) {
        Setting<?> setting = byName.get(name);
        if (setting == null) {
            throw new Problem(
                    ErrorCode.NO_SUCH_SETTING, "The settings are " + String.join(", ", byName.keySet()) + ".");
        }
        return setting;
    }

    private ResponseEntity<Map<String, Object>> answer(String document) {
        return ResponseEntity.ok()
                .eTag(etag(document))
                .body(json.readerForMapOf(Object.class).readValue(document));
    }

    private static String etag(String document) {
        return '"' + Secrets.sha256(document) + '"';
    }
}
