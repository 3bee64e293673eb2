package dev.gemfall.server.content.page;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What an admin has written for a page in one language. */
record PageText(@Nullable String title, List<TextBlock> blocks) {
    private static final Pattern TITLE = Pattern.compile("#\\s+(.+)", Pattern.DOTALL);
    private static final Pattern HEADING = Pattern.compile("#{1,6}\\s+(.+)", Pattern.DOTALL);
    private static final Pattern ITEM = Pattern.compile("[-*]\\s+(.+)", Pattern.DOTALL);

    /** Any text is a page. docs/admins/pages.md describes the few marks that mean something. */
    static PageText parse(String text) {
        List<String> lines =
                text.replace("\uFEFF", "").strip().lines().map(String::strip).toList();
        Matcher title = TITLE.matcher(lines.isEmpty() ? "" : lines.get(0));
        return title.matches()
                ? new PageText(title.group(1), blocksOf(lines.subList(1, lines.size())))
                : new PageText(null, blocksOf(lines));
    }

    private static List<TextBlock> blocksOf(List<String> lines) {
        List<TextBlock> blocks = new ArrayList<>();
        TextBlock open = null;
        for (String line : lines) {
            if (line.isEmpty()) {
                open = null;
                continue;
            }
            TextBlock alone = blockOf(line);
            if (open == null || open.kind() != alone.kind() || alone.kind() == TextBlock.Kind.HEADING) {
                open = new TextBlock(alone.kind(), new ArrayList<>());
                blocks.add(open);
            }
            open.lines().addAll(alone.lines());
        }
        return blocks;
    }

    private static TextBlock blockOf(String line) {
        Matcher heading = HEADING.matcher(line);
        if (heading.matches()) {
            return new TextBlock(TextBlock.Kind.HEADING, List.of(heading.group(1)));
        }
        Matcher item = ITEM.matcher(line);
        return item.matches()
                ? new TextBlock(TextBlock.Kind.LIST, List.of(item.group(1)))
                : new TextBlock(TextBlock.Kind.PARAGRAPH, List.of(line));
    }
}
