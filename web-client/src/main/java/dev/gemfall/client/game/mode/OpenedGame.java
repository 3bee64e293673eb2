package dev.gemfall.client.game.mode;

import dev.gemfall.client.game.api.GameKinds;
import dev.gemfall.client.game.api.NumbersByAsset;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.api.model.GameView;
import dev.gemfall.client.shared.api.model.LevelDetail;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.rules.Levels;
import dev.gemfall.rules.game.Level;
import java.util.Objects;

/**
 * What the server said when a game's screen opened.
 *
 * @param stored the game
 * @param level its level, with the player's progress
 * @param me the player
 */
public record OpenedGame(GameView stored, LevelDetail level, Profile me) {
    public String id() {
        return stored.id();
    }

    public boolean isListed() {
        return stored.kind().equals(GameKinds.LISTED);
    }

    public boolean isCoOp() {
        return stored.kind().equals(GameKinds.CO_OP);
    }

    /** Whether an admin is testing a level. Nothing of such a game goes to the server. */
    public boolean isTest() {
        return stored.kind().equals(GameKinds.TEST);
    }

    /** The link that lets others into its room; empty if it has none. */
    public String invitation() {
        return Objects.requireNonNullElse(stored.room(), "");
    }

    /** What to ask the server for, to play the same again. */
    public String choice() {
        return isListed() || isCoOp() ? stored.levelId() : stored.kind();
    }

    /** Whether boosters and hints are barred. */
    public boolean isUnaided() {
        return stored.terms() != null && stored.terms().unaided();
    }

    public boolean isChallenge() {
        return choice().equals(GameKinds.DAILY);
    }

    /** Whether the game had been won before this screen opened. */
    public boolean wasPaid() {
        return !stored.open();
    }

    public boolean costsLife() {
        return me.livesEnabled() && !isChallenge() && rules().costsLife();
    }

    /** For a game on the board: whether it counts for a run of wins that the player has been told of. */
    public boolean showsStreak() {
        return isListed() && NumbersByAsset.hasUnlockedStartingBonuses(me);
    }

    public boolean takesStartingBonuses() {
        return showsStreak() && level.startingBonuses();
    }

    /** The run of wins that a loss would end; 0 if the player has yet to be told of runs. */
    public int streakAtStake() {
        return showsStreak() ? stored.streak() : 0;
    }

    /** Whether it has had no input, not even a starting bonus. */
    public boolean isFresh() {
        return stored.sequence() == 0;
    }

    public String title(Ui ui) {
        // Of a level that has been retired, only the game's own copy is known.
        String name = level.name().isEmpty() ? Objects.requireNonNullElse(rules().name(), "") : level.name();
        if (isTest()) {
            return ui.text("kind.title", ui.text("kind.test"), Widgets.titleOf(ui, level.number(), name));
        }
        return isListed() || isCoOp()
                ? Widgets.titleOf(ui, level.number(), name)
                : ui.text("kind.title", ui.text("kind." + choice()), name);
    }

    public Level rules() {
        return Levels.readStored(stored.level().tree());
    }
}
