package dev.gemfall.server.content.language;

import dev.gemfall.server.core.language.ContentName;
import dev.gemfall.server.core.language.LanguageChoice;
import dev.gemfall.server.core.language.LanguageCodes;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.jackson.JacksonComponent;
import org.springframework.http.HttpHeaders;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;

/** Writes each name of an answer in the language of its request, so that no route has to think of it. */
@JacksonComponent
class ContentNameSerializer extends ValueSerializer<ContentName> {
    /** Found late, since the catalogue needs the mapper that this is a part of. */
    private final ObjectProvider<LanguageCatalogue> catalogue;

    ContentNameSerializer(ObjectProvider<LanguageCatalogue> catalogue) {
        this.catalogue = catalogue;
    }

    /** What all names of one answer share. An English reader needs no uploads, and so costs no query. */
    private record Reader(LanguageChoice choice, @Nullable Languages languages) {
        String read(ContentName name) {
            NavigableMap<String, String> texts = new TreeMap<>(Map.of(LanguageCodes.ENGLISH, name.written()));
            texts.putAll((languages == null ? name : languages.complete(name)).translations());
            return choice.among(texts.navigableKeySet()).map(texts::get).orElseThrow();
        }
    }

    @Override
    public void serialize(ContentName name, JsonGenerator out, SerializationContext answer) {
        if (answer.getAttribute(Reader.class) == null) {
            answer.setAttribute(Reader.class, readerOfRequest());
        }
        out.writeString(((Reader) answer.getAttribute(Reader.class)).read(name));
    }

    private Reader readerOfRequest() {
        String header = RequestContextHolder.getRequestAttributes() instanceof ServletRequestAttributes request
                ? request.getRequest().getHeader(HttpHeaders.ACCEPT_LANGUAGE)
                : null;
        LanguageChoice choice = LanguageChoice.of(null, header);
        return new Reader(
                choice, choice.prefersEnglish() ? null : catalogue.getObject().currentOrLast());
    }
}
