package dev.gemfall.server.content.level;

import dev.gemfall.rules.mode.Mode;
import dev.gemfall.server.core.language.ContentName;
import dev.gemfall.server.core.language.NameField;
import dev.gemfall.server.core.language.NamedContent;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** The names of the levels that are published or scheduled, and of their chapters. */
@Component
record PublishedNames(LevelCatalogue catalogue, ReleaseStore releases) implements NamedContent {
    @Override
    public Stream<ContentName> names() {
        LevelList list = catalogue.list();
        Stream<ContentName> published = Mode.words().stream()
                .flatMap(mode -> Stream.concat(
                        list.chaptersOf(mode).names(),
                        list.ofMode(mode).stream()
                                .flatMap(level -> level.sides().stream())
                                .map(ListedLevel::name)));
        Stream<ContentName> scheduled = releases.all().stream()
                .flatMap(release ->
                        Stream.of(NameField.values()).flatMap(field -> field.in(release.document()).stream()));
        return Stream.concat(published, scheduled);
    }
}
