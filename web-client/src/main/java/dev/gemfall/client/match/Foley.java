package dev.gemfall.client.match;

import dev.gemfall.client.skin.Sounds;
import dev.gemfall.rules.match.board.Thing;
import dev.gemfall.rules.match.event.MatchEvent;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.kind.Trait;
import dev.gemfall.rules.match.level.Counters;

/** The sounds of obstacles, bonuses and boosters. Each is named in the skin after its kind or its blast. */
final class Foley {
    private final Sounds sounds;
    private final Grid grid;

    Foley(Sounds sounds, Grid grid) {
        this.sounds = sounds;
        this.grid = grid;
    }

    void show(MatchEvent event) {
        if (event instanceof MatchEvent.Blasted blast) {
            sounds.play(blast.name());
        } else if (event instanceof MatchEvent.Changed change) {
            change(change.was().thing(), change.now().thing());
        } else if (event instanceof MatchEvent.Counted counted) {
            // These give without changing, so no other event speaks for them.
            Counters.kinds(counted.counter()).forEach(kind -> playIf(kind.has(Trait.PERMANENT), kind.word()));
        } else if (event instanceof MatchEvent.Fell fall) {
            for (MatchEvent.Drop drop : fall.drops()) {
                playIf(Falls.teleports(grid, drop.from(), drop.path().get(0)), "teleports");
                playIf(drop.from() == Cell.NONE && !Thing.isGem(drop.piece().thing()), "spawner");
            }
        } else if (event instanceof MatchEvent.Granted) {
            sounds.play("plus5");
        } else if (event instanceof MatchEvent.Finale finale) {
            playIf(finale.rockets() > 0, "finale");
        }
    }

    private void change(int was, int now) {
        int thing = now == Thing.NONE ? was : now;
        if (Thing.isBonus(thing)) {
            playIf(now != Thing.NONE, "bonus");
        } else if (!Thing.isGem(thing)) {
            sounds.play(Thing.kind(thing).word());
        }
    }

    private void playIf(boolean due, String sound) {
        if (due) {
            sounds.play(sound);
        }
    }
}
