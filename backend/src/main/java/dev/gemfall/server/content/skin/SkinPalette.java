package dev.gemfall.server.content.skin;

import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** A skin's colours. Each is a CSS variable of the same name, and the canvas reads them from the manifest. */
final class SkinPalette {
    /** What each colour is for, in the order in which a designer meets them. */
    static final List<Map.Entry<String, String>> USES = List.of(
            Map.entry("sky", "Behind everything"),
            Map.entry("ink", "Text on panels"),
            Map.entry("link", "Links and subheadings"),
            Map.entry("chalk", "Text on buttons and bars"),
            Map.entry("cream", "Panels"),
            Map.entry("cream-light", "The top of panels, and fields"),
            Map.entry("sand", "Wells and rows in panels"),
            Map.entry("gold", "Trim"),
            Map.entry("gold-light", "Highlights"),
            Map.entry("wood", "Outlines"),
            Map.entry("navy", "Notices, shade and focus rings"),
            Map.entry("green", "The main buttons"),
            Map.entry("green-light", "Their top"),
            Map.entry("blue", "Bars, headings and other buttons"),
            Map.entry("blue-light", "Their top"),
            Map.entry("orange", "Buttons for an unfinished game"),
            Map.entry("orange-light", "Their top"),
            Map.entry("red", "Warnings, badges and closing buttons"),
            Map.entry("red-light", "Their top"),
            Map.entry("grey", "Locked buttons"),
            Map.entry("grey-light", "Their top"),
            Map.entry("grass", "The ground of the map"),
            Map.entry("path", "The path on the map"),
            Map.entry("water", "The stream on the pool's map"),
            Map.entry("board", "The board, unless the level has a background of its own"),
            Map.entry("cell", "The tint of its cells"),
            Map.entry("frame", "Its frame"),
            Map.entry("frame-light", "The frame's highlight"),
            Map.entry("label", "Points that rise from a match"),
            Map.entry("outline", "The outline of those"));

    private static final String LIGHT = "-light";
    private static final Pattern COLOUR = Pattern.compile("#(\\p{XDigit}{3,4}|\\p{XDigit}{6}|\\p{XDigit}{8})");

    private SkinPalette() {}

    /** As {@code #rrggbb} or {@code #rrggbbaa}; empty if the text is no such colour. */
    static Optional<String> parse(String text) {
        String colour = text.strip().toLowerCase(Locale.ROOT);
        if (!COLOUR.matcher(colour).matches()) {
            return Optional.empty();
        }
        return Optional.of(colour.length() > 5 ? colour : colour.replaceAll("\\p{XDigit}", "$0$0"));
    }

    /** A changed colour takes its light shade along, unless that is changed too. */
    static SortedMap<String, String> over(Map<String, String> changed, Map<String, String> base) {
        SortedMap<String, String> all = new TreeMap<>(base);
        changed.forEach((name, colour) -> all.replace(name + LIGHT, lighten(colour)));
        all.putAll(changed);
        return all;
    }

    static String styleSheet(Map<String, String> colours) {
        StringBuilder css = new StringBuilder(":root {\n");
        colours.forEach((name, colour) -> css.append("  --" + name + ": " + colour + ";\n"));
        return css.append("}\n").toString();
    }

    /** As {@code #rrggbb}. */
    static String opaque(String colour) {
        return colour.substring(0, 7);
    }

    static String lighten(String colour) {
        byte[] channels = HexFormat.of().parseHex(colour.substring(1));
        for (int i = 0; i < 3; i++) {
            channels[i] = (byte) ((3 * Byte.toUnsignedInt(channels[i]) + 0xFF) / 4);
        }
        return "#" + HexFormat.of().formatHex(channels);
    }
}
