package dev.gemfall.server.content.page;

import dev.gemfall.server.content.skin.Branding;
import java.util.List;
import java.util.stream.Collectors;
import org.springframework.web.util.HtmlUtils;

/** Writes a page in the game's look, with links to the game and the other pages. All its URLs are relative. */
record PageHtml(Branding game, List<TextPage> written) {
    private static final String PAGE = """
            <!doctype html>
            <html lang="%1$s">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>%2$s · %3$s</title>
            <link rel="icon" href="%4$s">
            <link rel="stylesheet" href="style/game.css">
            <link rel="stylesheet" href="skin/palette.css">
            <link rel="stylesheet" href="style/text-page.css">
            </head>
            <body>
            <img class="backdrop" src="%5$s" alt="">
            <main class="card">
            <h1 class="ribbon">%2$s</h1>
            <article dir="auto">
            %6$s</article>
            <nav><a class="button blue" href="./"><img src="%4$s" alt="">%3$s</a><div class="page-links">%7$s</div></nav>
            </main>
            </body>
            </html>
            """;

    String of(TextPage page) {
        return PAGE.formatted(
                escape(page.language()),
                escape(page.title()),
                escape(game.title()),
                escape(game.icon()),
                escape(game.backdrop()),
                page.blocks().stream().map(PageHtml::element).collect(Collectors.joining()),
                written.stream()
                        .filter(other -> !other.name().equals(page.name()))
                        .map(PageHtml::link)
                        .collect(Collectors.joining(" ")));
    }

    private static String element(TextBlock block) {
        List<String> lines = block.lines().stream().map(PageHtml::escape).toList();
        return switch (block.kind()) {
            case HEADING -> "<h2>" + lines.get(0) + "</h2>\n";
            case PARAGRAPH -> "<p>" + String.join("<br>", lines) + "</p>\n";
            case LIST -> "<ul><li>" + String.join("</li><li>", lines) + "</li></ul>\n";
        };
    }

    private static String link(TextPage page) {
        return "<a href=\"%1$s?lang=%2$s\" lang=\"%2$s\">%3$s</a>"
                .formatted(page.name(), escape(page.language()), escape(page.title()));
    }

    private static String escape(String text) {
        return HtmlUtils.htmlEscape(text, "UTF-8");
    }
}
