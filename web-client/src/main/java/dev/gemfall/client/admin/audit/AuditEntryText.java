package dev.gemfall.client.admin.audit;

import dev.gemfall.client.admin.form.AdminLinks;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.shared.api.model.Change;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.tree.TextSplitter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Puts the log's entries into words. An action that has none shows as the server names it. */
final class AuditEntryText {
    static final Map<String, String> GROUPS = pairs(
            "level", "Levels",
            "road", "The endless road",
            "setting", "Garden, shop, events, sets, pages and config",
            "event", "Events that were ended",
            "code", "Codes",
            "gift", "Gifts and news",
            "order", "Orders and refunds",
            "asset", "Art and sound",
            "skin", "Skins",
            "translation", "Languages",
            "content", "Imports",
            "backup", "Backups",
            "key", "Keys",
            "player", "Players");
    static final Map<String, String> ACTIONS = pairs(
            "level.create", "Made a level",
            "level.draft", "Saved a draft",
            "level.discard", "Discarded a draft",
            "level.chapter", "Published a chapter",
            "level.publish", "Published a level",
            "level.schedule", "Scheduled a level",
            "level.unschedule", "Called off a release",
            "level.release_failed", "Could not release a level",
            "level.reorder", "Reordered levels",
            "level.move", "Moved a level",
            "level.retire", "Retired a level",
            "level.rollback", "Rolled a level back",
            "level.experiment_start", "Started an experiment",
            "level.experiment_keep", "Ended an experiment",
            "level.import", "Imported a level",
            "road.extend", "Added a chapter",
            "road.fail", "Could not make a chapter",
            "setting.replace", "Changed a setting",
            "setting.add", "Added an item, event or set",
            "setting.change", "Changed an item, event or set",
            "setting.remove", "Removed an item or event",
            "setting.import", "Imported a setting",
            "event.end", "Ended an event early",
            "code.add", "Added a code",
            "code.change", "Changed a code",
            "code.remove", "Deleted a code",
            "gift.send", "Sent a gift or news",
            "gift.withdraw", "Withdrew a gift or news",
            "order.deliver", "Delivered an order",
            "order.fail", "Sent an order that gave nothing",
            "order.cancel", "Sent an order that was refunded already",
            "order.refund", "Refunded an order",
            "asset.create", "Uploaded a file",
            "asset.replace", "Replaced a file",
            "asset.delete", "Deleted a file",
            "skin.create", "Uploaded a skin",
            "skin.replace", "Replaced a skin",
            "skin.activate", "Activated a skin",
            "skin.delete", "Deleted a skin",
            "translation.upload", "Changed a translation",
            "translation.remove", "Removed a translation",
            "content.import", "Imported a file",
            "backup.create", "Made a backup",
            "key.issue", "Made a key",
            "key.revoke", "Revoked a key",
            "player.grant", "Gave something",
            "player.take-back", "Took something back",
            "player.link", "Made a link for a guest",
            "player.export", "Exported a player's data",
            "player.erase", "Erased a player",
            "player.rename", "Renamed a player",
            "player.name-keep", "Kept a reported name",
            "player.ban", "Banned a player",
            "player.unban", "Lifted a ban",
            "player.score-strike", "Struck a score",
            "player.score-restore", "Restored a score",
            "player.hide", "Hid a player from the ranks",
            "player.unhide", "Showed a player in the ranks",
            "player.role", "Changed a role",
            "player.password-reset", "Reset a password");
    private static final int LONGEST_VALUE = 300;
    /** The details that are hashes, whose beginning tells them apart. */
    private static final List<String> DIGESTS = List.of("version", "file");

    private static final int DIGEST_SHOWN = 16;

    record Detail(String key, String words) {}

    private AuditEntryText() {}

    static String action(String action) {
        return ACTIONS.getOrDefault(action, action);
    }

    /** The page of an entry's subject, or empty. */
    static String link(String action, String subject) {
        if (action.equals("player.erase")) {
            return "";
        }
        if (action.equals("level.chapter")) {
            return "#/levels";
        }
        if (action.equals("level.reorder")) {
            return AdminLinks.level("of/" + subject);
        }
        return switch (TextSplitter.split(action, '.').get(0)) {
            case "level" -> AdminLinks.level(subject);
            case "player" -> AdminLinks.player(subject);
            case "setting" -> AdminLinks.setting(subject);
            case "event" -> AdminLinks.calendar("events");
            case "code" -> AdminLinks.calendar("codes");
            case "gift" -> AdminLinks.calendar("gifts");
            case "asset" -> "#/assets";
            case "skin" -> "#/skins";
            case "translation" -> AdminLinks.language(subject);
            case "backup" -> "#/backups";
            case "key" -> "#/staff";
            default -> "";
        };
    }

    /** Of two orders of the same things, the stretch that differs. */
    static List<Detail> reordering(JsonValue details) {
        List<?> before = details.values("before");
        List<?> after = details.values("after");
        int from = 0;
        int to = before.size();
        while (from < to && before.get(from).equals(after.get(from))) {
            from++;
        }
        while (to > from && before.get(to - 1).equals(after.get(to - 1))) {
            to--;
        }
        return from == to
                ? List.of()
                : List.of(new Detail(
                        (from + 1) + " to " + to, change(before.subList(from, to), after.subList(from, to))));
    }

    static List<Detail> details(JsonValue details) {
        List<Detail> lines = new ArrayList<>();
        for (String key : details.keys()) {
            JsonValue value = details.child(key);
            if (key.equals("changes")) {
                for (Change change : details.list(key, Change::new)) {
                    lines.add(new Detail(change.id(), change.kind() + " " + change.change()));
                }
            } else if (key.equals("order")) {
                reordering(value).forEach(moved -> lines.add(new Detail("places " + moved.key(), moved.words())));
            } else if (DIGESTS.contains(key) && details.text(key).length() > DIGEST_SHOWN) {
                lines.add(new Detail(key, details.text(key).substring(0, DIGEST_SHOWN) + "…"));
            } else if (value.raw("before") != null || value.raw("after") != null) {
                lines.add(new Detail(key, change(value.raw("before"), value.raw("after"))));
            } else {
                lines.add(new Detail(key, brief(value.tree())));
            }
        }
        return lines;
    }

    private static String change(@Nullable Object before, @Nullable Object after) {
        if (before == null) {
            return brief(after);
        }
        return after == null ? "removed; was " + brief(before) : brief(before) + " → " + brief(after);
    }

    private static String brief(@Nullable Object value) {
        String words = words(value);
        return words.length() <= LONGEST_VALUE ? words : words.substring(0, LONGEST_VALUE) + "…";
    }

    private static String words(@Nullable Object value) {
        List<String> parts = new ArrayList<>();
        if (value instanceof Map<?, ?> members) {
            members.forEach((key, member) -> parts.add(key + ": "
                    + (member instanceof Map<?, ?> || member instanceof List<?>
                            ? "(" + words(member) + ")"
                            : words(member))));
        } else if (value instanceof List<?> entries) {
            entries.forEach(entry -> parts.add(words(entry)));
        } else if (value instanceof Number number) {
            parts.add(NumberFormat.plain(number.doubleValue()));
        } else if (value instanceof Boolean yes) {
            parts.add(yes ? "yes" : "no");
        } else if (value != null) {
            parts.add(value.toString());
        }
        return parts.isEmpty() ? "none" : String.join(", ", parts);
    }

    private static Map<String, String> pairs(String... keysAndWords) {
        Map<String, String> pairs = new LinkedHashMap<>();
        for (int i = 0; i < keysAndWords.length; i += 2) {
            pairs.put(keysAndWords[i], keysAndWords[i + 1]);
        }
        return Collections.unmodifiableMap(pairs);
    }
}
