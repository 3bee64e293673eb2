package dev.gemfall.client.match;

import dev.gemfall.client.skin.Skin;
import dev.gemfall.client.stage.Actor;
import dev.gemfall.client.stage.Ease;
import dev.gemfall.client.stage.Effects;
import dev.gemfall.client.stage.Stage;
import dev.gemfall.client.stage.Timeline;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.match.level.Presentation;
import java.util.function.Supplier;

/** What the planners of a board's animation share. */
record Theatre(
        MatchLevel level,
        Supplier<Presentation> currentLook,
        Skin skin,
        Scene scene,
        Stage stage,
        Timeline timeline,
        Effects effects) {
    static Theatre of(MatchLevel level, Supplier<Presentation> look, Skin skin, boolean reducedMotion) {
        Stage stage = new Stage();
        Timeline timeline = new Timeline();
        Scene.fixtures(level).forEach(stage::add);
        return new Theatre(
                level, look, skin, new Scene(), stage, timeline, new Effects(stage, timeline, reducedMotion));
    }

    Presentation look() {
        return currentLook.get();
    }

    void grow(double start, double duration, Actor actor) {
        timeline.at(start, () -> stage.add(actor));
        timeline.over(start, duration, progress -> actor.scale(Ease.overshoot(progress)));
    }

    /** Swells for a moment, then shrinks to nothing and leaves the stage. */
    void shrink(double start, double duration, Actor actor) {
        timeline.over(start, duration, progress -> actor.scale((1 - progress) * (1 + 2.2 * progress)));
        timeline.at(start + duration, () -> stage.remove(actor));
    }

    void slide(double start, double duration, Actor actor, int from, int to) {
        timeline.over(start, duration, progress -> Scene.place(actor, from, to, Ease.inOut(progress)));
    }
}
