package dev.gemfall.server.content.transfer;

import dev.gemfall.server.core.web.access.Needs;
import dev.gemfall.server.core.web.access.Permission;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.problem.Refuses;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.TakesFile;
import dev.gemfall.server.core.web.request.UploadReader;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;

@Tag(name = "Admin")
@RestController
@Needs(Permission.EDIT_CONTENT)
@RequestMapping(ApiPaths.ADMIN)
record ContentController(FileImporter imports, ExportFile exports, JsonMapper json) {
    /** An export with all the pictures and sounds that a server may hold, in base 64. */
    private static final int LARGEST_FILE = 64 * 1024 * 1024;

    @Operation(
            summary =
                    "Import levels, object sets, a game config or an export, all or nothing; the bytes tell the format")
    @TakesFile
    @PostMapping("/imports")
    @Refuses({
        ErrorCode.BAD_FILE,
        ErrorCode.DRAFT_IN_THE_WAY,
        ErrorCode.SET_GIVEN_AWAY,
        ErrorCode.EXPERIMENT_RUNNING,
        ErrorCode.NO_BOT_WINS,
        ErrorCode.TOO_LARGE
    })
    FileImporter.Imported importFile(
            @Parameter(description = "Say what would change, and store nothing") @RequestParam(defaultValue = "false")
                    boolean dryRun,
            @Parameter(
                            description =
                                    "Publish the levels, which otherwise come as drafts. An export restores all that it holds unless this is false, and then brings drafts alone")
                    @RequestParam(required = false)
                    @Nullable
                    Boolean publish,
            @Parameter(description = "Publish even levels that no bot wins, and make sets free")
                    @RequestParam(defaultValue = "false")
                    boolean override,
            @Parameter(description = "Overwrite unpublished drafts") @RequestParam(defaultValue = "false")
                    boolean replace,
            @Parameter(description = "For a file's only level, if it has none")
                    @RequestParam(required = false)
                    @Nullable
                    String name,
            HttpServletRequest request)
            throws IOException {
        refuseEmptyParameters(request.getParameterMap());
        try (InputStream file = Channels.newInputStream(UploadReader.spool(request, LARGEST_FILE))) {
            return imports.run(file, new FileImporter.Options(dryRun, publish, override, replace, name));
        }
    }

    @Operation(
            summary = "All levels, settings, pictures, sounds and skins as one file, which another server can import")
    @ApiResponse(
            responseCode = "200",
            description = "OK",
            content = @Content(schema = @Schema(ref = "#/components/schemas/ContentExport")))
    @GetMapping("/export")
    @Needs(Permission.SEE_CONTENT)
    void exportContent(HttpServletResponse response) throws IOException {
        Map<String, Object> content = exports.write();
        response.setContentType(MediaType.APPLICATION_JSON_VALUE);
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"gemfall-content.json\"");
        json.writerWithDefaultPrettyPrinter().writeValue(response.getOutputStream(), content);
    }

    /** A {@code dryRun} that lacks its value must not make a real import. */
    private static void refuseEmptyParameters(Map<String, String[]> parameters) {
        parameters.forEach((name, values) -> {
            if (values[0].isBlank()) {
                throw Problem.invalid(name, "needs a value, such as " + name + "=true.");
            }
        });
    }
}
