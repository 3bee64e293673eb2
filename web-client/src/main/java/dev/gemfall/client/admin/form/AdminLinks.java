package dev.gemfall.client.admin.form;

import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.platform.Element;
import org.jspecify.annotations.Nullable;

/** Where on the site each kind of thing is. */
public final class AdminLinks {
    private AdminLinks() {}

    public static String level(String id) {
        return "#/levels/" + id;
    }

    public static String experiment(int id) {
        return "#/experiments/" + id;
    }

    /** A game's screen in the players' client, which shares the admin's session. */
    public static String game(String id) {
        return "./#/play/" + id;
    }

    public static String player(String id) {
        return "#/players/" + id;
    }

    public static String language(String code) {
        return "#/languages/" + code;
    }

    /** The calendar's list of {@code events}, {@code codes}, {@code gifts} or {@code releases}. */
    public static String calendar(String list) {
        return "#/calendar/" + list;
    }

    /** Of a setting, or of an entry such as {@code object-sets/fruits}. */
    public static String setting(String name) {
        String sets = SettingNames.OBJECT_SETS;
        if (name.startsWith(sets + "/")) {
            return "#/sets/edit" + name.substring(sets.length());
        }
        if (name.equals(SettingNames.EVENTS) || name.startsWith(SettingNames.EVENTS + "/")) {
            return calendar("events");
        }
        return switch (name) {
            case SettingNames.ECONOMY -> "#/config";
            case "support" -> "#/staff";
            case SettingNames.NAMES -> "#/names/rules";
            case SettingNames.PAGES -> "#/pages";
            case SettingNames.TRANSLATIONS -> "#/languages";
            case SettingNames.GARDEN -> "#/garden";
            case SettingNames.ROAD -> "#/levels";
            case SettingNames.POOL_CONFIG -> "#/config/pool";
            default -> name.equals(sets) ? "#/sets" : "#/shop";
        };
    }

    /** Opens the game in the players' client, which shares the admin's session, in a tab of its own. */
    public static void addWatch(Element parent, String game) {
        Element link = add(parent, "Watch", "./#/replay/" + game);
        link.setAttribute("class", "button small watch");
        link.setAttribute("target", "_blank");
    }

    /** A level has a number only while it is published. */
    public static void addLevel(Element parent, String id, @Nullable Integer number, String name) {
        add(parent, number == null ? name : number + ". " + name, level(id));
    }

    /** Plain text if the link is empty. */
    public static Element add(Element parent, String text, String link) {
        Element words = SmallWidgets.add(parent, link.isEmpty() ? "span" : "a", "", text);
        words.setAttribute("href", link.isEmpty() ? null : link);
        return words;
    }
}
