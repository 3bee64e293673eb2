package dev.gemfall.client.shared.board.painting;

import dev.gemfall.client.shared.skin.Skin;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.match.board.KindCatalogue;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.bonus.Rocket;
import dev.gemfall.rules.match.kind.Bonus;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.KindTrait;
import dev.gemfall.rules.match.kind.LayeredKind;
import dev.gemfall.rules.match.level.Goal;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.match.obstacle.BuriedMail;
import dev.gemfall.rules.match.obstacle.FlaskRack;
import java.util.ArrayList;
import java.util.List;

/** The names by which the skin and the messages know each thing. */
public final class PieceSpriteNames {
    private static final List<String> EFFECTS = List.of("halo", "sparkle", "hand", "fx-burst", "fx-puff", "fx-rocket");
    private static final List<String> GATES = List.of("teleport-in", "teleport-out");

    private PieceSpriteNames() {}

    /** Toys of two sizes share a goal, so its icon is the one that the level has. */
    public static String ofGoal(Goal goal, MatchLevel level) {
        Kind toy = Lists.first(
                level.kinds(), kind -> kind.has(KindTrait.LEAVES) && goal.word().equals(kind.goal()));
        return toy == null ? ofGoal(goal) : toy.word();
    }

    public static String ofGoal(Goal goal) {
        return goal.isGem() ? of(PackedThing.gem(goal.counter())) : "goal-" + goal.word();
    }

    /** The key of a goal's name among the messages. */
    public static String nameOfGoal(Goal goal) {
        return goal.isGem() ? nameOf(PackedThing.gem(goal.counter())) : "goal." + goal.word();
    }

    /** The one sprite that stands for a kind. */
    public static String ofKind(Kind kind) {
        return kind instanceof FlaskRack ? "goal-flasks" : allOf(kind).get(0);
    }

    /** The sprites that a level's board can come to show. Any win can end in rockets. */
    public static List<String> neededBy(MatchLevel level, Skin skin) {
        List<String> sprites = new ArrayList<>(EFFECTS);
        sprites.addAll(allOf(KindCatalogue.GEM).subList(0, level.gems().count()));
        for (Kind kind : KindCatalogue.kinds()) {
            if (level.kinds().contains(kind)
                    || (kind instanceof Bonus && level.rules().bonuses())
                    || kind instanceof Rocket) {
                sprites.addAll(allOf(kind));
                sprites.add(debrisOf(kind, skin));
            }
        }
        if (!level.grid().teleports().isEmpty()) {
            sprites.addAll(GATES);
        }
        if (hasWaysOut(level)) {
            sprites.add("way-out");
        }
        if (!level.grid().separators().isEmpty()) {
            sprites.add("separator");
        }
        return sprites;
    }

    /** The sprites that any board can come to show without a booster. A skin need not have debris for every kind. */
    public static List<String> onAnyBoard() {
        List<String> sprites = new ArrayList<>(EFFECTS);
        for (Kind kind : KindCatalogue.kinds()) {
            sprites.addAll(allOf(kind));
            sprites.add("debris-" + kind.word());
        }
        sprites.addAll(GATES);
        sprites.add("separator");
        sprites.add("way-out");
        return sprites;
    }

    public static boolean hasWaysOut(MatchLevel level) {
        return Lists.any(level.kinds(), kind -> kind.has(KindTrait.LEAVES));
    }

    /** Every sprite of a kind, the whole one first. */
    public static List<String> allOf(Kind kind) {
        List<String> sprites = new ArrayList<>();
        if (kind instanceof LayeredKind layered) {
            for (int layers = layered.mostLayers(); layers > 0; layers--) {
                sprites.add(of(PackedThing.of(kind, layers)));
            }
        } else if (!(kind instanceof Gem)) {
            sprites.add(kind.word());
        }
        for (int colour = 0;
                (kind instanceof Gem || kind instanceof FlaskRack) && colour < Gem.MOST_COLOURS;
                colour++) {
            sprites.add(kind instanceof Gem ? of(PackedThing.gem(colour)) : ofFlask(colour));
        }
        if (kind instanceof BuriedMail) {
            sprites.addAll(List.of("mail-wide", "mail-tall"));
        }
        return sprites;
    }

    public static String of(int thing) {
        Kind kind = PackedThing.kind(thing);
        int state = PackedThing.state(thing);
        if (kind instanceof BuriedMail && BuriedMail.width(state) != BuriedMail.height(state)) {
            return BuriedMail.width(state) > BuriedMail.height(state) ? "mail-wide" : "mail-tall";
        }
        return kind instanceof Gem || kind instanceof LayeredKind ? kind.word() + "-" + state : kind.word();
    }

    public static String ofFlask(int colour) {
        return "flask-" + colour;
    }

    /** What flies about when a thing of this kind is hit. */
    public static String debrisOf(Kind kind, Skin skin) {
        return skin.hasSprite("debris-" + kind.word()) ? "debris-" + kind.word() : "sparkle";
    }

    /** The key of a thing's name among the messages. */
    public static String nameOf(int thing) {
        return "thing."
                + (PackedThing.isGem(thing)
                        ? of(thing)
                        : PackedThing.kind(thing).word());
    }
}
