package dev.gemfall.server.economy.code;

import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.problem.Refuses;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.IfMatch;
import dev.gemfall.server.core.web.request.Page;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Admin")
@RestController
@RequestMapping(ApiPaths.ADMIN + "/codes")
record CodeController(GiftCodes codes) {
    @Operation(summary = "All codes, in alphabetical order")
    @GetMapping
    Page<GiftCode> listCodes(
            @RequestParam(defaultValue = "") String after, @RequestParam(defaultValue = Page.USUAL_SIZE) int limit) {
        return Page.of(limit, count -> codes.after(after, count), GiftCode::code);
    }

    @Operation(summary = "A code, with how often it has been used")
    @GetMapping("/{code}")
    @Refuses(ErrorCode.NO_SUCH_CODE)
    ResponseEntity<GiftCode> showCode(@PathVariable String code) {
        return tagged(codes.require(GiftCode.normalize(code)));
    }

    @Operation(summary = "Add or replace a code: `contents`, a `limit` of uses in all, and perhaps `from` and `until`")
    @PutMapping("/{code}")
    @Refuses(ErrorCode.BAD_SETTING)
    ResponseEntity<GiftCode> putCode(
            @PathVariable String code,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String version,
            @RequestBody Map<String, Object> document) {
        return tagged(Problem.ifBad(
                ErrorCode.BAD_SETTING, () -> codes.put(GiftCode.normalize(code), document, new IfMatch(version))));
    }

    @Operation(summary = "Delete a code; players keep what it gave")
    @DeleteMapping("/{code}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Refuses(ErrorCode.NO_SUCH_CODE)
    void removeCode(
            @PathVariable String code,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String version) {
        codes.remove(GiftCode.normalize(code), new IfMatch(version));
    }

    private static ResponseEntity<GiftCode> tagged(GiftCode code) {
        return ResponseEntity.ok().eTag(code.version()).body(code);
    }
}
