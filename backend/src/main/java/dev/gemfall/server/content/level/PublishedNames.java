package dev.gemfall.server.content.level;

import dev.gemfall.rules.mode.Mode;
import dev.gemfall.server.core.language.ContentName;
import dev.gemfall.server.core.language.NamedContent;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** The names of the published levels and of their chapters. */
@Component
record PublishedNames(LevelCatalogue catalogue) implements NamedContent {
    @Override
    public Stream<ContentName> names() {
        LevelList list = catalogue.list();
        return Mode.words().stream()
                .flatMap(mode -> Stream.concat(
                        list.chaptersOf(mode).names(),
                        list.ofMode(mode).stream()
                                .flatMap(level -> level.sides().stream())
                                .map(ListedLevel::name)));
    }
}
