package dev.gemfall.server.core.web.site;

import java.nio.charset.StandardCharsets;
import org.springframework.http.CacheControl;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.util.DigestUtils;

/** Answers with a file of the site that the server has made. Browsers ask each time whether it has changed. */
public final class GeneratedFileResponse {
    private GeneratedFileResponse() {}

    public static ResponseEntity<byte[]> text(MediaType type, String text) {
        return bytes(type, text.getBytes(StandardCharsets.UTF_8));
    }

    public static ResponseEntity<byte[]> bytes(MediaType type, byte[] content) {
        return ResponseEntity.ok()
                .contentType(type)
                .cacheControl(CacheControl.noCache())
                .eTag(etag(content))
                .body(content);
    }

    /** Weak, because Tomcat does not compress an answer that has a strong one. */
    static String etag(byte[] content) {
        return "W/\"" + DigestUtils.md5DigestAsHex(content) + '"';
    }
}
