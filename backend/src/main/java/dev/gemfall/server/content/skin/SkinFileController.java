package dev.gemfall.server.content.skin;

import dev.gemfall.server.core.web.site.GeneratedFileResponse;
import io.swagger.v3.oas.annotations.Hidden;
import java.nio.charset.StandardCharsets;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.util.HtmlUtils;

/** The files of the site that follow the skin in force. Browsers ask each time whether one has changed. */
@Hidden
@RestController
record SkinFileController(ActiveSkin inForce, BuiltInSkin builtIn) {
    private static final MediaType HTML = new MediaType(MediaType.TEXT_HTML, StandardCharsets.UTF_8);

    /** The client would put these right too, but only after a flash of ours, and not for a link's preview. */
    @GetMapping({"/", "/index.html"})
    ResponseEntity<byte[]> servePage() {
        SkinManifest design = inForce.edition().design();
        SkinManifest ours = builtIn.design();
        String page = new String(BuiltInSkin.siteFile("index.html"), StandardCharsets.UTF_8)
                .replace("skin/" + ours.favicon(), "skin/" + design.favicon())
                .replace("\"" + ours.sky(), "\"" + design.sky())
                .replace(">" + ours.title(), ">" + HtmlUtils.htmlEscape(String.valueOf(design.title()), "UTF-8"));
        return GeneratedFileResponse.text(HTML, page);
    }

    @GetMapping("/skin/skin.json")
    ResponseEntity<byte[]> serveManifest() {
        return GeneratedFileResponse.text(
                MediaType.APPLICATION_JSON, inForce.edition().manifest());
    }

    @GetMapping("/skin/palette.css")
    ResponseEntity<byte[]> servePalette() {
        return GeneratedFileResponse.text(
                new MediaType("text", "css"),
                SkinPalette.styleSheet(inForce.edition().design().palette()));
    }

    @GetMapping("/skin/pieces.html")
    ResponseEntity<byte[]> servePieces() {
        return GeneratedFileResponse.text(HTML, inForce.edition().piecesPage().get());
    }
}
