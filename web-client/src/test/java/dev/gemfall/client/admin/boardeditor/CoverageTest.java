package dev.gemfall.client.admin.boardeditor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.shared.skin.Skin;
import dev.gemfall.client.shared.skin.Translations;
import dev.gemfall.rules.match.board.KindCatalogue;
import dev.gemfall.rules.match.editing.EditableLevel;
import dev.gemfall.rules.match.editing.LevelReport;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.testing.EditableLevels;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The editor reaches all that a level can say. */
class CoverageTest {
    private final Skin skin = new Skin(FakePlatform.siteFile("skin/skin.json"));
    private final Translations messages = FakePlatform.english("game");
    private final EditableLevel blank = EditableLevels.parse("{gems: '10-12, 20'}");

    @Test
    void thePalettePaintsEveryKindInWordsThatTheRulesRead() {
        Set<Kind> painted = new HashSet<>();
        for (PaletteEntry entry : PaletteEntry.all(blank.gems(), messages)) {
            assertThat(entry.sprite().isEmpty() || skin.hasSprite(entry.sprite()))
                    .as(entry.id())
                    .isTrue();
            if (entry.paints()) {
                EditableLevel level = EditableLevels.paint(blank, 2, 2, entry.id());
                // Mail alone needs something else in its cell.
                LevelReport report =
                        LevelReport.of(entry.id().equals("mail") ? EditableLevels.paint(level, 2, 2, "grass") : level);
                assertThat(report.level())
                        .as("%s: %s", entry.id(), report.findings())
                        .isNotNull();
                assertThat(LevelSpriteBuilder.annotated(level).sprites())
                        .allMatch(sprite -> skin.hasSprite(sprite.picture) || !sprite.text.isEmpty());
                painted.addAll(report.level().kinds());
            }
        }
        painted.add(KindCatalogue.GEM);

        assertThat(painted).hasSameElementsAs(KindCatalogue.kinds());
        assertThat(PaletteEntry.all(blank.gems(), messages))
                .extracting(PaletteEntry::id)
                .contains(".", "10", "11", "12", "20", "_", "-", "#");
    }

    @Test
    void theFormHasAControlForEveryDocumentedKey() throws IOException {
        String manual = Files.readString(Path.of("../docs/designers/levels.md"));
        String tables = manual.substring(manual.indexOf("## Keys"), manual.indexOf("## Tile words"));
        List<String> keys = found("`(\\w+)`", String.join(" ", found("(?m)^\\| (`.+?) \\|", tables)));
        List<String> controls = new ArrayList<>(List.of(
                "mode", "name", "names", "chapterNames", "columns", "rows", "tiles", "teleports", "separators"));
        controls.addAll(found(
                "data-(?:key|rows)=\"(\\w+)\"",
                Files.readString(Path.of("src/main/resources/static/admin/editor.html"))));

        assertThat(controls).hasSameElementsAs(keys);
    }

    private static List<String> found(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
