package dev.gemfall.server.content.language;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.server.content.fileformat.TranslationFileReader;
import dev.gemfall.server.core.language.ContentName;
import dev.gemfall.server.core.language.LanguageChoice;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.fuzz.Target;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;
import tools.jackson.databind.json.JsonMapper;

/** A translator's file is refused with its faults, or else can be stored and served. Any text is also an {@code Accept-Language}. */
public final class TranslationTarget implements Target {
    private final BuiltInMessages builtIn = Uncheck.get(() -> new BuiltInMessages(JsonMapper.shared()));
    private final Languages before =
            new Languages(builtIn, new StarterNames(JsonMapper.shared()), StoredTranslations.NONE);
    private final TranslationProgress russian = TranslationProgress.of("ru", before, List.of(ContentName.of("Pond 2")));

    @Override
    public void take(byte[] file) {
        assertThat(before.choose(LanguageChoice.of(null, new String(file, StandardCharsets.ISO_8859_1))))
                .isIn(BuiltInMessages.LANGUAGES);
        Map<String, String> texts;
        try {
            texts = new TranslationUpload(russian, before)
                    .apply(TranslationFileReader.read(file))
                    .texts();
        } catch (Problem refusal) {
            assertThat(refusal.getBody().getProperties()).containsEntry("code", "bad_file");
            return;
        } catch (BadDocument bad) {
            assertThat(bad.faults()).isNotEmpty();
            return;
        }
        assertThat(StoredTranslations.SETTING
                        .reader()
                        .apply(Map.of("ru", texts))
                        .in("ru"))
                .isEqualTo(texts);
        assertThat(before.with("ru", texts).writtenIn("ru")).isEqualTo(texts);
    }
}
