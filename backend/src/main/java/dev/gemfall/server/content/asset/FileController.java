package dev.gemfall.server.content.asset;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import io.swagger.v3.oas.annotations.Hidden;
import java.time.Duration;
import org.springframework.core.io.ByteArrayResource;
import org.springframework.core.io.Resource;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** Serves stored files to anybody. What is at a path never changes, so browsers and this node may keep it. */
@Hidden
@RestController
class FileController {
    /** Opened by itself, a file has no origin, runs no script and fetches nothing. An SVG still has its own styles. */
    private static final String POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; "
            + "font-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

    private final FileStore files;
    private final Cache<String, byte[]> recent = Caffeine.newBuilder()
            .maximumWeight(FileStore.CAPACITY)
            .softValues()
            .weigher((String path, byte[] content) -> content.length)
            .build();

    FileController(FileStore files) {
        this.files = files;
    }

    /** A {@link Resource}, so that ranges are answered, without which Safari plays no music. */
    @GetMapping("/skin/" + MediaFile.FOLDER + "{name:[0-9a-f]+\\.[a-z0-9]+}")
    ResponseEntity<Resource> serveFile(@PathVariable String name) {
        byte[] content = recent.get(
                MediaFile.FOLDER + name,
                path -> files.content(path)
                        .orElseThrow(() -> new Problem(ErrorCode.NO_SUCH_ASSET, "There is no such file.")));
        return ResponseEntity.ok()
                .contentType(MediaType.parseMediaType(
                        MediaFormat.claimedBy(name).orElseThrow().type()))
                .cacheControl(
                        CacheControl.maxAge(Duration.ofDays(365)).cachePublic().immutable())
                .varyBy(HttpHeaders.ORIGIN)
                .header("Content-Security-Policy", POLICY)
                .header(HttpHeaders.CONTENT_DISPOSITION, "inline")
                .body(new ByteArrayResource(content));
    }
}
