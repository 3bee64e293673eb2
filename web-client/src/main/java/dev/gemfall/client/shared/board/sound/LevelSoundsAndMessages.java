package dev.gemfall.client.shared.board.sound;

import dev.gemfall.client.shared.skin.SoundPlayer;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.engine.MatchListener.Laying;
import dev.gemfall.rules.match.event.MatchEvent;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.level.LevelPresentation;
import dev.gemfall.rules.tree.Numbers;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Makes the sounds and sends the messages that a level asks for, as each event shows. */
public final class LevelSoundsAndMessages {
    /** The steps of a chain climb a major scale, in semitones. */
    private static final List<Integer> SCALE = List.of(0, 2, 4, 5, 7, 9, 11, 12, 14, 16);

    private final SoundPlayer sounds;
    private final BiConsumer<String, @Nullable Integer> send;
    private LevelPresentation look;
    private boolean swapped;
    private int gems;
    private int points;

    /** {@code send} takes a message's name and its number, or null where its data is the board itself. */
    public LevelSoundsAndMessages(
            LevelPresentation look, SoundPlayer sounds, BiConsumer<String, @Nullable Integer> send) {
        this.look = look;
        this.sounds = sounds;
        this.send = send;
    }

    public void setLook(LevelPresentation newLook) {
        look = newLook;
    }

    public void refused() {
        sound("noMatch", 0);
    }

    public void show(MatchEvent event) {
        if (event instanceof MatchEvent.Tapped) {
            swapped = true;
        } else if (event instanceof MatchEvent.Swapped) {
            swapped = true;
            sound("swap", 0);
        } else if (event instanceof MatchEvent.Stepped step) {
            endStep();
            sound("match", SCALE.get(Math.min(step.chain(), SCALE.size()) - 1));
            sounds.vibrate();
            if (step.chain() > 1) {
                message("chain", step.chain());
            }
        } else if (event instanceof MatchEvent.Counted counted && counted.counter() < Gem.MOST_COLOURS) {
            gems++;
        } else if (event instanceof MatchEvent.Scored score) {
            points = Numbers.cappedSum(points, score.points());
        } else if (event instanceof MatchEvent.Fell) {
            endStep();
        } else if (event instanceof MatchEvent.Laid laid && laid.why() == Laying.SHUFFLE) {
            sound("shuffle", 0);
            message("shuffle", null);
        } else if (event instanceof MatchEvent.Rested rest) {
            rest(rest);
        }
    }

    private void endStep() {
        if (gems > 0) {
            message("match", gems);
        }
        if (points > 0) {
            message("score", points);
        }
        gems = 0;
        points = 0;
    }

    private void rest(MatchEvent.Rested rest) {
        endStep();
        if (swapped) {
            message("settled", rest.chain());
        }
        swapped = false;
        if (rest.status() != Status.PLAYING) {
            String ending = rest.status() == Status.WON ? "win" : "outOfMoves";
            sound(ending, 0);
            message(ending, null);
        }
    }

    /** The level's own sound if the skin has it, else the skin's usual one. */
    private void sound(String name, int semitones) {
        String own = look.sounds().get(name + "Sound");
        sounds.play(own != null && sounds.has(own) ? own : name, semitones);
    }

    private void message(String key, @Nullable Integer data) {
        String name = look.messages().get(key + "Message");
        if (name != null) {
            send.accept(name, data);
        }
    }
}
