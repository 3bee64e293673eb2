package dev.gemfall.client.shared.board.sound;

import dev.gemfall.client.shared.board.animation.FallAnimator;
import dev.gemfall.client.shared.skin.SoundPlayer;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.event.MatchEvent;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.kind.KindTrait;
import dev.gemfall.rules.match.level.CounterIndex;

/** The sounds of obstacles, bonuses and boosters. Each is named in the skin after its kind or its blast. */
public record PieceSounds(SoundPlayer sounds, Grid grid) {

    public void show(MatchEvent event) {
        if (event instanceof MatchEvent.Blasted blast) {
            sounds.play(blast.name());
        } else if (event instanceof MatchEvent.Changed change) {
            change(change.was().thing(), change.now().thing());
        } else if (event instanceof MatchEvent.Counted counted) {
            // These give without changing, so no other event speaks for them.
            CounterIndex.kinds(counted.counter()).forEach(kind -> playIf(kind.has(KindTrait.PERMANENT), kind.word()));
        } else if (event instanceof MatchEvent.Fell fall) {
            for (MatchEvent.Drop drop : fall.drops()) {
                playIf(FallAnimator.teleports(grid, drop.from(), drop.path().get(0)), "teleports");
                int thing = drop.piece().thing();
                playIf(drop.from() == Cell.NONE && !PackedThing.isGem(thing), "spawner");
            }
        } else if (event instanceof MatchEvent.Granted) {
            sounds.play("plus5");
        } else if (event instanceof MatchEvent.Finale finale) {
            playIf(finale.rockets() > 0, "finale");
        }
    }

    private void change(int was, int now) {
        int thing = now == PackedThing.NONE ? was : now;
        if (PackedThing.isBonus(thing)) {
            playIf(now != PackedThing.NONE, "bonus");
        } else if (!PackedThing.isGem(thing)) {
            sounds.play(PackedThing.kind(thing).word());
        }
    }

    private void playIf(boolean due, String sound) {
        if (due) {
            sounds.play(sound);
        }
    }
}
