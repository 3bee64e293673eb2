package dev.gemfall.server.content.asset;

import dev.gemfall.server.core.web.access.Needs;
import dev.gemfall.server.core.web.access.Permission;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.problem.Refuses;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.IfMatch;
import dev.gemfall.server.core.web.request.Page;
import dev.gemfall.server.core.web.request.TakesFile;
import dev.gemfall.server.core.web.request.UploadReader;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

@Tag(name = "Admin")
@RestController
@Needs(Permission.EDIT_CONTENT)
@RequestMapping(ApiPaths.ADMIN + "/assets")
record AssetController(AssetStore assets, FileStore files) {
    record Asset(
            @Schema(example = "Prefabs/Objects/Garden/F_Kiwi_1")
            String name,

            @Schema(allowableValues = {"picture", "sound"}) String kind,
            @Schema(example = "image/png") String type,
            @Schema(example = "18204") int bytes,

            @Schema(example = "/skin/files/5f70bf18a086.png")
            String url,

            @Schema(example = "5f70bf18a086") String version) {
        static Asset of(String name, StoredFile file) {
            MediaFormat format = file.format();
            String root =
                    ServletUriComponentsBuilder.fromCurrentContextPath().build().getPath();
            String url = Objects.requireNonNullElse(root, "") + "/skin/" + file.path();
            return new Asset(name, format.kind(), format.type(), file.bytes(), url, file.digest());
        }
    }

    @Operation(summary = "The uploaded pictures and sounds, by name")
    @GetMapping
    @Needs(Permission.SEE_CONTENT)
    Page<Asset> listAssets(
            @RequestParam(defaultValue = "") String after, @RequestParam(defaultValue = Page.USUAL_SIZE) int limit) {
        if (!after.isEmpty() && AssetStore.faultOfName(after).isPresent()) {
            throw Problem.invalid("after", "must be the name of an asset.");
        }
        return Page.of(
                limit,
                count -> assets.after(after, count).stream()
                        .map(asset -> Asset.of(asset.name(), asset.file()))
                        .toList(),
                asset -> URLEncoder.encode(asset.name(), StandardCharsets.UTF_8));
    }

    @Operation(summary = "A picture's or sound's details; its name may hold slashes")
    @GetMapping("/{*name}")
    @Needs(Permission.SEE_CONTENT)
    @Refuses(ErrorCode.NO_SUCH_ASSET)
    ResponseEntity<Asset> showAsset(@PathVariable("name") String path) {
        String name = nameIn(path);
        return answer(name, assets.require(name));
    }

    @Operation(summary = "Upload a picture or sound, under the name that object sets or levels call it by")
    @TakesFile
    @PutMapping("/{*name}")
    @Refuses({ErrorCode.BAD_ASSET, ErrorCode.STORE_FULL})
    ResponseEntity<Asset> uploadAsset(
            @PathVariable("name") String path,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String version,
            HttpServletRequest request)
            throws IOException {
        String name = nameIn(path);
        try {
            MediaFile media = MediaFile.of(UploadReader.read(request, MediaFile.LARGEST_SOUND));
            files.change(() -> assets.keep(name, media, new IfMatch(version)));
            return answer(name, media.file());
        } catch (BadMediaException bad) {
            throw new Problem(ErrorCode.BAD_ASSET, bad.reason());
        }
    }

    @Operation(summary = "Delete a picture or sound; what names it gets a stand-in, or the usual sound")
    @DeleteMapping("/{*name}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Refuses(ErrorCode.NO_SUCH_ASSET)
    void deleteAsset(
            @PathVariable("name") String path,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String version) {
        assets.delete(nameIn(path), new IfMatch(version));
    }

    private static String nameIn(String path) {
        String name = path.isEmpty() ? path : path.substring(1);
        AssetStore.faultOfName(name).ifPresent(fault -> {
            throw Problem.invalid("name", fault);
        });
        return name;
    }

    private static ResponseEntity<Asset> answer(String name, StoredFile file) {
        return ResponseEntity.ok().eTag(file.digest()).body(Asset.of(name, file));
    }
}
