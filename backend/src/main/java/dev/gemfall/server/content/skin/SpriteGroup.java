package dev.gemfall.server.content.skin;

import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The groups in which a designer thinks of the sprites, in the order of the page of pieces. */
enum SpriteGroup {
    BRAND("Logo and backgrounds", "logo|favicon|garden|meadow|(scene|ground)-.*"),
    GEMS("Gems", "gem-.*"),
    OBSTACLES("Obstacles and things to collect", "block|separator|way-out|(flask|teleport)-.*"),
    BONUSES("Bonuses", "bomb|rocket-.*|flyer|multicolor"),
    BOOSTERS("Boosters", "hammer|vacuum|roller|dice|extra|timer"),
    GOALS("Icons of goals", "goal-.*"),
    EFFECTS("Effects", "(fx|debris)-.*|halo|sparkle|hand"),
    POOL("The pool", "pool|basket|(object|set)-.*"),
    MAP(
            "The map",
            "bush|butterfly|flowers|mushroom|tree|lock|clouds|(mode|border)-.*|(garden|orchard|pond|greenhouse|seaside|woods|snowfield|moonlight|lido)-\\d"),
    GARDEN("The garden to build", "(area|task)-.*|(star-)?chest(-open)?"),
    PEOPLE("The gardener and the players' faces", "(gardener|face)-.*"),
    INTERFACE("Interface", "icon-.*");

    final String heading;
    private final Pattern names;

    SpriteGroup(String heading, String names) {
        this.heading = heading;
        this.names = Pattern.compile(names);
    }

    /** An obstacle's sprites begin with its word, which also names its sound, so a new one needs no entry here. */
    static SpriteGroup of(String sprite, Set<String> sounds) {
        return Stream.of(values())
                .filter(shelf -> shelf.names.matcher(sprite).matches())
                .findFirst()
                .orElse(sounds.contains(sprite.replaceFirst("-.*", "")) ? OBSTACLES : INTERFACE);
    }
}
