package dev.gemfall.server.content.level;

import dev.gemfall.rules.Levels;
import dev.gemfall.rules.game.Kit;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.rules.tree.SpellingHints;
import dev.gemfall.server.content.skin.ArtworkCatalogue;
import dev.gemfall.server.core.language.ContentName;
import dev.gemfall.server.core.language.NameField;
import dev.gemfall.server.economy.shop.OwnedObjectSets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.springframework.stereotype.Component;

/** Checks level documents against the rules, and against the config, sets and sounds that this server has now. */
@Component
public class LevelValidator {
    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

    private final OwnedObjectSets sets;
    private final ArtworkCatalogue art;

    LevelValidator(OwnedObjectSets sets, ArtworkCatalogue art) {
        this.sets = sets;
        this.art = art;
    }

    /** Faults keep a level from being published; warnings do not. */
    public record Verdict(List<Fault> faults, List<Fault> warnings) {
        public void refuseIfFaulty() {
            BadDocument.throwIfAny(faults);
        }
    }

    public Verdict check(Object document) {
        return forMany().apply(document);
    }

    /** Reads what the server has just once. */
    public Function<Object, Verdict> forMany() {
        Kit kit = sets.freeKit();
        Set<String> sounds = art.soundNames();
        return document -> {
            List<Fault> faults = new ArrayList<>(faultsOfName(document));
            faults.addAll(faultsOfTranslations(document));
            List<Fault> warnings = new ArrayList<>();
            try {
                warnings.addAll(Levels.read(document).with(kit).warnings());
                warnings.addAll(unknownSounds((Map<?, ?>) document, sounds));
            } catch (BadDocument bad) {
                faults.addAll(bad.faults());
            }
            return new Verdict(faults, warnings);
        };
    }

    /** Not a rule of the game: a revision that has such a name must still be read, for its games to replay. */
    private static List<Fault> faultsOfName(Object document) {
        return document instanceof Map<?, ?> keys
                        && keys.get("name") instanceof String name
                        && CONTROL.matcher(name).find()
                ? List.of(new Fault("name", "Must be one line, with no tab or other control character."))
                : List.of();
    }

    private static List<Fault> faultsOfTranslations(Object document) {
        if (!(document instanceof Map<?, ?> keys)) {
            return List.of();
        }
        FieldReader fields = FieldReader.of(document, "A level");
        for (NameField name : NameField.values()) {
            if (keys.get(name.translations()) instanceof Map<?, ?> translations && !translations.isEmpty()) {
                ContentName.check(fields, name.translations());
                if (!fields.has(name.key())) {
                    fields.fault(name.translations(), "Translates the key " + name.key() + ", which the level lacks.");
                }
            }
        }
        try {
            fields.check();
            return List.of();
        } catch (BadDocument bad) {
            return bad.faults();
        }
    }

    private static List<Fault> unknownSounds(Map<?, ?> document, Set<String> sounds) {
        List<Fault> warnings = new ArrayList<>();
        document.forEach((key, value) -> {
            if (key.toString().endsWith("Sound")
                    && value instanceof String name
                    && !name.isEmpty()
                    && !sounds.contains(name)) {
                warnings.add(new Fault(
                        key.toString(),
                        "No sound is named " + SpellingHints.quote(name) + ", so the usual one plays."
                                + SpellingHints.suggestion(name, List.copyOf(sounds))));
            }
        });
        return warnings;
    }
}
