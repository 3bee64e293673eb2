package dev.gemfall.server.web;

import dev.gemfall.rules.tree.Tree;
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
class ServiceWorker {
    private final String script;

    ServiceWorker(Release release, JsonMapper json) throws IOException {
        script = "const release = "
                + json.writeValueAsString(Tree.of("id", release.id())
                        .and("files", release.files())
                        .build())
                + ";\n"
                + new ClassPathResource("static" + Release.WORKER).getContentAsString(StandardCharsets.UTF_8);
    }

    @GetMapping(Release.WORKER)
    ResponseEntity<byte[]> serveWorker() {
        return Fresh.text(new MediaType("text", "javascript", StandardCharsets.UTF_8), script);
    }
}
