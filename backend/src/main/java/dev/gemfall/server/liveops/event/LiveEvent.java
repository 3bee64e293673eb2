package dev.gemfall.server.liveops.event;

import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.server.core.language.ContentName;
import dev.gemfall.server.core.time.Window;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.economy.shop.PlayerLevels;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A quest, a cup or a sale. docs/admins/calendar.md describes its keys.
 *
 * @param document what it was read from
 */
public record LiveEvent(String id, ContentName name, Window window, int fromLevel, EventTerms terms, Object document) {
    private static final Pattern ID = Pattern.compile("[a-z0-9-]{1,40}");
    private static final Pattern NAME = Pattern.compile("\\P{Cc}{1,60}");

    /** Throws {@link BadDocument} with every fault that the document has. */
    static LiveEvent read(Object document) {
        FieldReader fields = FieldReader.of(document, "An event");
        Stream.of("kind", "name", "from", "until").forEach(fields::require);
        String id = fields.text("id", "");
        if (!ID.matcher(id).matches()) {
            fields.fault("id", "Must be 1 to 40 small letters, digits or hyphens.");
        }
        String name = fields.text("name", "").strip();
        if (fields.isSound("name") && !NAME.matcher(name).matches()) {
            fields.fault("name", "Must be one line of 1 to 60 characters.");
        }
        ContentName translated = ContentName.read(name, fields);
        Window window = Window.read(fields);
        int fromLevel = PlayerLevels.readFromLevel(fields);
        String kind = fields.choice("kind", List.of(Quest.KIND, Cup.KIND, Sale.KIND));
        if (!fields.isSound("kind")) {
            // The other keys depend on it.
            fields.check();
        }
        EventTerms terms = switch (kind) {
            case Quest.KIND -> Quest.read(fields);
            case Cup.KIND -> Cup.read(fields);
            default -> Sale.read(fields);
        };
        fields.finish();
        return new LiveEvent(id, translated, window, fromLevel, terms, document);
    }

    /** The keys of its document that end it now and for good. */
    public Map<String, Object> keysToEnd(Instant now) {
        Instant end = now.truncatedTo(ChronoUnit.MILLIS);
        if (!end.isAfter(window.first().from())) {
            throw new Problem(ErrorCode.NOT_RUNNING, "The event has not begun. Delete it instead.");
        }
        if (window.isOver(now)) {
            throw new Problem(ErrorCode.NOT_RUNNING, "The event ended at " + window.lastMoment() + ".");
        }
        return Map.of(window.repeat() == null ? "until" : "repeatUntil", end.toString());
    }
}
