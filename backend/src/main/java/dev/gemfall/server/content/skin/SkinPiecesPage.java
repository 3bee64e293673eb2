package dev.gemfall.server.content.skin;

import static org.springframework.web.util.HtmlUtils.htmlEscape;

import dev.gemfall.server.content.asset.AssetStore;
import dev.gemfall.server.content.asset.StoredFile;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists every piece of a skin, with the file to replace and its size. */
final class SkinPiecesPage {
    private static final String PAGE = """
            <!doctype html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>The pieces of %1$s</title>
            <link rel="icon" href="%2$s">
            <link rel="stylesheet" href="../style/pieces.css">
            </head>
            <body>
            <header>
            <h1>The pieces of %1$s</h1>
            <p>This is the skin <code>%3$s</code>. To change a piece, download the skin, replace the file named here, and
            upload the zip. A picture may be an SVG, PNG, WebP, JPEG or GIF of the same shape; make one of pixels twice
            the size given for an SVG. The title and the colours are in <code>skin.json</code>.</p>
            <nav>%4$s</nav>
            </header>
            <main>
            %5$s</main>
            </body>
            </html>
            """;

    private static final String UPLOADED = "Uploaded by name, for every skin";

    /** So that container-10 follows container-9. */
    private static final Comparator<String> NUMBERS_IN_ORDER =
            Comparator.comparing(name -> name.replaceFirst("-(\\d)$", "-0$1"));

    private final String skin;
    private final SkinZipWriter archive;
    private final Function<String, StoredFile> describe;
    private final Map<String, StringBuilder> sections = new LinkedHashMap<>();

    /** {@code describe} takes a path against {@code /skin/}. */
    SkinPiecesPage(
            String skin, SkinZipWriter archive, Function<String, StoredFile> describe, List<AssetStore.Named> assets) {
        this.skin = skin;
        this.archive = archive;
        this.describe = describe;
        SkinManifest manifest = archive.manifest();
        Stream.of(SpriteGroup.values()).forEach(shelf -> sections.put(shelf.heading, new StringBuilder()));
        Set<String> sounds = manifest.sounds().keySet();
        manifest.sprites().entrySet().stream()
                .sorted(Map.Entry.comparingByKey(NUMBERS_IN_ORDER))
                .forEach(sprite ->
                        addFile(SpriteGroup.of(sprite.getKey(), sounds).heading, sprite.getKey(), sprite.getValue()));
        addSound(SkinReader.MUSIC, manifest.music());
        manifest.sounds().forEach(this::addSound);
        for (Map.Entry<String, String> use : SkinPalette.USES) {
            String colour = String.valueOf(manifest.palette().get(use.getKey()));
            String swatch =
                    "<svg aria-hidden=\"true\"><rect width=\"100%\" height=\"100%\" fill=\"" + colour + "\"/></svg>";
            add("Colours", swatch, use.getKey(), colour, use.getValue());
        }
        for (AssetStore.Named asset : assets) {
            StoredFile file = asset.file();
            add(
                    UPLOADED,
                    preview(file.path(), file),
                    asset.name(),
                    file.format().type(),
                    measures(file));
        }
    }

    String html() {
        StringBuilder links = new StringBuilder();
        StringBuilder body = new StringBuilder();
        sections.forEach((heading, items) -> {
            String id = heading.toLowerCase(Locale.ROOT).replaceAll("\\W+", "-");
            links.append("<a href=\"#%s\">%s</a> ".formatted(id, heading));
            body.append("<h2 id=\"%s\">%s</h2>\n<ul>\n%s</ul>\n".formatted(id, heading, items));
        });
        SkinManifest manifest = archive.manifest();
        String favicon = archive.sourceOf(manifest.favicon());
        return PAGE.formatted(escape(String.valueOf(manifest.title())), favicon, escape(skin), links, body);
    }

    private void addSound(String name, @Nullable Object sound) {
        if (sound instanceof String path) {
            addFile("Sounds", name, path);
        } else {
            add("Sounds", "", name, "sounds/" + name + ".wav", "Synthesised until you add this file");
        }
    }

    private void addFile(String heading, String name, String path) {
        String source = archive.sourceOf(path);
        StoredFile file = describe.apply(source);
        add(heading, preview(source, file), name, path, measures(file));
    }

    private void add(String heading, String previewHtml, String name, String code, String note) {
        sections.computeIfAbsent(heading, any -> new StringBuilder())
                .append("<li>%s<b>%s</b> <code>%s</code> <small>%s</small></li>\n"
                        .formatted(previewHtml, escape(name), escape(code), escape(note)));
    }

    private static String preview(String source, StoredFile file) {
        return file.format().isPicture()
                ? "<img src=\"" + source + "\" alt=\"\" loading=\"lazy\">"
                : "<audio src=\"" + source + "\" controls preload=\"none\"></audio>";
    }

    private static String measures(StoredFile file) {
        String bytes = String.format(Locale.ROOT, "%,d bytes", file.bytes());
        return file.format().isPicture() ? file.size() + " pixels, " + bytes : bytes;
    }

    private static String escape(String text) {
        return htmlEscape(text, "UTF-8");
    }
}
