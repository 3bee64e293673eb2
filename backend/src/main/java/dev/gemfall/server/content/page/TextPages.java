package dev.gemfall.server.content.page;

import dev.gemfall.server.content.language.LanguageCatalogue;
import dev.gemfall.server.core.language.LanguageChoice;
import dev.gemfall.server.core.setting.Settings;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Gives the pages as a reader is shown them. */
@Component
record TextPages(Settings settings, LanguageCatalogue languages) {
    /** Empty if the page is written in no language. */
    Optional<TextPage> find(PageName name, LanguageChoice choice) {
        return find(settings.getLarge(PageTexts.SETTING), name, choice);
    }

    List<TextPage> written(LanguageChoice choice) {
        PageTexts texts = settings.getLarge(PageTexts.SETTING);
        return Stream.of(PageName.values())
                .flatMap(name -> find(texts, name, choice).stream())
                .toList();
    }

    /** A text with no title of its own gets that of the game's link to it. */
    TextPage show(PageName name, String language, PageText text) {
        String title = Objects.requireNonNullElseGet(
                text.title(),
                () -> languages.messagesFor(LanguageChoice.of(language, null)).text("page." + name.word()));
        return new TextPage(name.word(), language, title, text.blocks());
    }

    /** What stands in for a page that nobody has written. */
    TextPage missing(LanguageChoice choice) {
        LanguageCatalogue.GameMessages messages = languages.messagesFor(choice);
        var note = new TextBlock(TextBlock.Kind.PARAGRAPH, List.of(messages.text("page.missing.text")));
        return new TextPage("", messages.language(), messages.text("page.missing"), List.of(note));
    }

    private Optional<TextPage> find(PageTexts texts, PageName name, LanguageChoice choice) {
        NavigableMap<String, PageText> byLanguage = texts.of(name);
        return choice.among(byLanguage.navigableKeySet())
                .map(language -> show(name, language, Objects.requireNonNull(byLanguage.get(language))));
    }
}
