package dev.gemfall.rules.match;

import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.game.Refusal.Reason;
import dev.gemfall.rules.match.MatchInput.Verb;
import dev.gemfall.rules.match.booster.Booster;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.rules.tree.Fields;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads an input from its tree. Keys that it does not know are ignored, so that newer clients can add their own. */
final class MatchInputReader {
    private MatchInputReader() {}

    static MatchInput read(@Nullable Object tree) {
        try {
            Fields fields = Fields.of(tree, "An input");
            MatchInput input = read(fields);
            fields.check();
            return input;
        } catch (BadDocument bad) {
            throw new Refusal(Reason.MALFORMED_INPUT, String.valueOf(bad.getMessage()));
        }
    }

    private static MatchInput read(Fields fields) {
        String type = fields.text("type", "");
        int tick = fields.whole("tick", Input.NO_TICK, 0, Integer.MAX_VALUE);
        if (type.equals("swap")) {
            return new MatchInput.Swap(position(fields, "from"), position(fields, "to"), tick);
        }
        if (type.equals("tap")) {
            return new MatchInput.Tap(position(fields, "at"), tick);
        }
        if (type.equals("booster")) {
            Booster booster = booster(fields.text("booster", ""));
            return new MatchInput.Boost(booster, booster.isAimed() ? position(fields, "at") : null, tick);
        }
        List<String> types = new ArrayList<>(List.of("swap", "tap", "booster"));
        for (Verb verb : Verb.values()) {
            if (verb.word().equals(type)) {
                return new MatchInput.Command(verb, tick);
            }
            types.add(verb.word());
        }
        throw malformed("type", "Must be one of " + String.join(", ", types) + ".");
    }

    private static Booster booster(String word) {
        List<String> words = new ArrayList<>();
        for (Booster booster : Booster.values()) {
            if (booster.word().equals(word)) {
                return booster;
            }
            words.add(booster.word());
        }
        throw malformed("booster", "Must be one of " + String.join(", ", words) + ".");
    }

    private static Position position(Fields fields, String key) {
        Position position = Position.read(fields.raw(key));
        if (position == null) {
            throw malformed(key, "Must be a cell, written [column, row].");
        }
        return position;
    }

    private static BadDocument malformed(String key, String message) {
        return new BadDocument(List.of(new Fault(key, message)));
    }
}
