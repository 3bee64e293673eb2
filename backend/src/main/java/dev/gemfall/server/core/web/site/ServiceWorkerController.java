package dev.gemfall.server.core.web.site;

import io.swagger.v3.oas.annotations.Hidden;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;

/** Serves the service worker, headed by the release that it is to keep. */
@Hidden
@RestController
class ServiceWorkerController {
    private final String script;

    ServiceWorkerController(ClientRelease release, JsonMapper json) throws IOException {
        script = "const release = "
                + json.writeValueAsString(release.toTree())
                + ";\n"
                + new ClassPathResource("static" + ClientRelease.WORKER).getContentAsString(StandardCharsets.UTF_8);
    }

    @GetMapping(ClientRelease.WORKER)
    ResponseEntity<byte[]> serveWorker() {
        return GeneratedFileResponse.text(new MediaType("text", "javascript", StandardCharsets.UTF_8), script);
    }
}
