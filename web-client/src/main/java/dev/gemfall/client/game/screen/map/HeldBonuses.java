package dev.gemfall.client.game.screen.map;

import dev.gemfall.client.game.api.NumbersByAsset;
import dev.gemfall.client.shared.api.model.GameView;
import dev.gemfall.client.shared.api.model.Input;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.util.Lists;
import java.util.List;

/** The player's own starting bonuses in a game of {@code level} that has not begun. Starting any game returns them. */
record HeldBonuses(String level, List<String> bonuses) {
    static final HeldBonuses NONE = new HeldBonuses("", List.of());

    static HeldBonuses in(String level, GameView game) {
        List<Input> paid = Lists.filter(game.inputs(), input -> input.type().equals("bonus") && !input.free());
        return new HeldBonuses(level, Lists.map(paid, Input::bonus));
    }

    /** How many of that bonus the player's next game can take. */
    int available(String bonus, Profile me) {
        return NumbersByAsset.boostersOf(me).of(bonus) + (bonuses.contains(bonus) ? 1 : 0);
    }
}
