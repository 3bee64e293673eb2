package dev.gemfall.server.content.language;

import dev.gemfall.server.core.language.LanguageChoice;
import dev.gemfall.server.core.language.MessageFiles;
import dev.gemfall.server.core.setting.Settings;
import java.util.Map;
import java.util.Objects;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Service;
import org.springframework.transaction.TransactionException;

/** Gives the {@link Languages} in force. One small query finds another node's changes. */
@Service
public class LanguageCatalogue {
    private static final Logger LOG = LoggerFactory.getLogger(LanguageCatalogue.class);

    private final Settings settings;
    private volatile Languages latest;

    LanguageCatalogue(Settings settings, BuiltInMessages builtIn, StarterNames starterNames) {
        this.settings = settings;
        latest = new Languages(builtIn, starterNames, StoredTranslations.NONE);
    }

    /** The game's messages by key, in the offered language that suits the reader best. */
    public GameMessages messagesFor(LanguageChoice choice) {
        Languages languages = current();
        String language = languages.choose(choice);
        return new GameMessages(language, languages.messagesIn(language, MessageFiles.GAME));
    }

    public record GameMessages(String language, Map<String, String> texts) {
        public String text(String key) {
            return Objects.requireNonNull(texts.get(key), key);
        }
    }

    Languages current() {
        Languages present = latest.withUploaded(settings.getLarge(StoredTranslations.SETTING));
        latest = present;
        return present;
    }

    /** While the database is away the last ones serve, so that the game can load and say what is wrong. */
    Languages currentOrLast() {
        try {
            return current();
        } catch (DataAccessException | TransactionException away) {
            LOG.warn("The translations cannot be read: {}", away.getMessage());
            return latest;
        }
    }
}
