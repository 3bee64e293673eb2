package dev.gemfall.server.core.audit;

import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.Page;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Admin")
@RestController
record AuditController(AuditLog audit) {
    @Operation(summary = "Every write of every admin, newest first")
    @GetMapping(ApiPaths.ADMIN + "/audit")
    Page<AuditLog.AuditEntry> listAudit(
            @RequestParam(required = false) @Nullable String action,
            @RequestParam(required = false) @Nullable String subject,
            @RequestParam(required = false) @Nullable Long after,
            @RequestParam(defaultValue = Page.USUAL_SIZE) int limit,
            @RequestParam(required = false) @Nullable String admin) {
        long before = after == null ? Long.MAX_VALUE : after;
        return Page.of(limit, count -> audit.before(before, action, subject, admin, count), AuditLog.AuditEntry::id);
    }
}
