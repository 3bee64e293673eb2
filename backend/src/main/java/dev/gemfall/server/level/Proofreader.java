package dev.gemfall.server.level;

import dev.gemfall.rules.Levels;
import dev.gemfall.rules.game.Kit;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.rules.tree.Spelling;
import dev.gemfall.server.shop.OwnedSets;
import dev.gemfall.server.skin.Artwork;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/** Checks level documents against the rules, and against the config, sets and sounds that this server has now. */
@Component
public class Proofreader {
    private final OwnedSets sets;
    private final Artwork art;

    Proofreader(OwnedSets sets, Artwork art) {
        this.sets = sets;
        this.art = art;
    }

    /** Faults keep a level from being published; warnings do not. */
    public record Verdict(List<Fault> faults, List<Fault> warnings) {
        void refuseIfFaulty() {
            if (!faults.isEmpty()) {
                throw new BadDocument(faults);
            }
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
            try {
                List<Fault> warnings =
                        new ArrayList<>(Levels.read(document).with(kit).warnings());
                warnings.addAll(unknownSounds((Map<?, ?>) document, sounds));
                return new Verdict(List.of(), warnings);
            } catch (BadDocument bad) {
                return new Verdict(bad.faults(), List.of());
            }
        };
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
                        "No sound is named " + Spelling.quote(name) + ", so the usual one plays."
                                + Spelling.suggestion(name, List.copyOf(sounds))));
            }
        });
        return warnings;
    }
}
