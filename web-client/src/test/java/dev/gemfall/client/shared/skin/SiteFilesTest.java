package dev.gemfall.client.shared.skin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.shared.platform.JsonValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SiteFilesTest {
    private static final Path SITE = Path.of("src/main/resources/static");

    private final JsonValue manifest = FakePlatform.siteFile("skin/skin.json");
    private final Translations messages = FakePlatform.english("game");

    @Test
    void theManifestListsExactlyTheArtFiles() throws IOException {
        try (Stream<Path> files = Files.list(SITE.resolve("skin/art"))) {
            assertThat(files.map(file -> (Object) ("art/" + file.getFileName())))
                    .hasSameElementsAs(((Map<?, ?>) manifest.raw("sprites")).values());
        }
    }

    @Test
    void everyTextAndSpriteThatThePageNamesExists() throws IOException {
        String page = Files.readString(SITE.resolve("index.html"));
        assertThat(found("data-(?:text|label|alt)=\"(.+?)\"", page))
                .isNotEmpty()
                .allMatch(messages::has);
        assertThat(found("data-sprite=\"(.+?)\"", page))
                .isNotEmpty()
                .allMatch(sprite -> manifest.child("sprites").raw(sprite) != null);
    }

    @ParameterizedTest
    @ValueSource(strings = {"account", "events", "garden"})
    void soDoesAllThatAPartNamesAndItRedefinesNothing(String part) throws IOException {
        String page = Files.readString(SITE.resolve("index.html"));
        String templates = Files.readString(SITE.resolve("parts/" + part + "/templates.html"));
        JsonValue words = FakePlatform.messages(part, "en");

        assertThat(found("data-(?:text|label|alt)=\"(.+?)\"", templates))
                .allMatch(key -> messages.has(key) || words.raw(key) != null);
        assertThat(found("data-sprite=\"(.+?)\"", templates)).allMatch(new Skin(manifest)::hasSprite);
        assertThat(words.keys()).noneMatch(messages::has);
        assertThat(found("<template id=\"(.+?)\"", page + templates)).doesNotHaveDuplicates();
    }

    @Test
    void theStyleSheetHasThePaletteOfTheManifest() throws IOException {
        Skin skin = new Skin(manifest);

        assertThat(found("(?m)^  --([\\w-]+: #\\w+);$", Files.readString(SITE.resolve("style/base.css"))))
                .containsExactlyElementsOf(skin.colourNames().stream()
                        .map(name -> name + ": " + skin.colour(name))
                        .toList());
    }

    /** Firefox draws such a gradient with dark lines. */
    @Test
    void noGradientGoesFromAMixedColourToATransparentOne() throws IOException {
        try (Stream<Path> sheets = Files.walk(SITE)) {
            for (Path sheet :
                    sheets.filter(file -> file.toString().endsWith(".css")).toList()) {
                assertThat(found("(gradient\\([^;]*)", Files.readString(sheet)))
                        .noneMatch(gradient -> gradient.contains("color-mix(") && gradient.contains("#0000"));
            }
        }
    }

    @Test
    void volumesAreRememberedAndZeroIsSilent() {
        FakePlatform fake = new FakePlatform();
        new SoundPlayer(new Skin(manifest), fake.platform()).volume().set(0);
        new SoundPlayer(new Skin(manifest), fake.platform()).play("win");

        assertThat(fake.tones).isEmpty();
        assertThat(new MusicPlayer(new Skin(manifest), fake.platform()).volume().percent())
                .isPositive();
    }

    private static List<String> found(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
