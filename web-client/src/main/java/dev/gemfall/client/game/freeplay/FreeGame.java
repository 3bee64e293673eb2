package dev.gemfall.client.game.freeplay;

import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.tree.TextSplitter;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.ArrayList;

/** The browser's one free game, kept as its rules, seed and inputs, so that even a reload can be rewound past. */
public final class FreeGame {
    private static final String KEY = "gemfall.free";

    private final Platform platform;
    private final FreePlayOptions rules;
    private final int seed;
    private final MatchGame game;
    private final StringBuilder inputs = new StringBuilder();
    private FreePlayOptions choices;
    private int rewindable;

    private FreeGame(Platform platform, FreePlayOptions rules, int seed) {
        this.platform = platform;
        this.rules = rules;
        this.seed = seed;
        choices = rules;
        game = MatchGame.start(rules.level(), seed, Stakes.PRACTICE, new ArrayList<>());
    }

    /** A new game, in place of the kept one. */
    public static FreeGame start(Platform platform, FreePlayOptions rules, int seed) {
        FreeGame fresh = new FreeGame(platform, rules, seed);
        fresh.save();
        return fresh;
    }

    /** The kept game. If that is over, damaged or missing, a new one from {@code seed}, by the last rules chosen. */
    public static FreeGame resume(Platform platform, int seed) {
        JsonValue saved = platform.json().read(platform.storage().get(KEY));
        FreeGame kept = new FreeGame(platform, FreePlayOptions.read(saved, FreePlayOptions.USUAL), saved.whole("seed"));
        kept.choices = FreePlayOptions.read(saved.child("choices"), kept.rules);
        return kept.replay(saved.text("inputs")) ? kept : start(platform, kept.choices, seed);
    }

    public FreePlayOptions rules() {
        return rules;
    }

    /** The rules of the next game. */
    public FreePlayOptions choices() {
        return choices;
    }

    /** Keeps the rules for the next game, and leaves this one as it is. */
    public void choose(FreePlayOptions next) {
        choices = next;
        save();
    }

    public boolean hasNewChoices() {
        return !choices.equals(rules);
    }

    public MatchGame game() {
        return game;
    }

    public boolean isBegun() {
        return inputs.length() > 0;
    }

    public boolean canRewind() {
        return rewindable > 0;
    }

    /** Keeps an input that has just been played on the game. */
    public void played(MatchInput input) {
        note(input);
        save();
    }

    /** Tells whether that leaves a game to go on with. */
    private boolean replay(String words) {
        try {
            for (String word : TextSplitter.list(words, ' ')) {
                MatchInput input = CompactInputCodec.read(word);
                game.play(input);
                note(input);
            }
        } catch (Refusal damaged) {
            return false;
        }
        return isBegun() && game.status() == Status.PLAYING;
    }

    private void note(MatchInput input) {
        inputs.append(CompactInputCodec.write(input, game.level().grid())).append(' ');
        if (!(input instanceof MatchInput.Command command) || command.verb() == MatchInput.Verb.SHUFFLE) {
            rewindable++;
        } else if (command.verb() == MatchInput.Verb.REWIND) {
            rewindable--;
        }
    }

    private void save() {
        TreeBuilder saved = rules.toTree()
                .and("seed", seed)
                .and("inputs", inputs.toString())
                .and("choices", choices.toTree().build());
        platform.storage().put(KEY, platform.json().write(saved.build()));
    }
}
