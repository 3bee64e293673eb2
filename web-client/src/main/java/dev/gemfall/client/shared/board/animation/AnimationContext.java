package dev.gemfall.client.shared.board.animation;

import dev.gemfall.client.shared.animation.Easing;
import dev.gemfall.client.shared.animation.ParticleEffects;
import dev.gemfall.client.shared.animation.Sprite;
import dev.gemfall.client.shared.animation.SpriteLayer;
import dev.gemfall.client.shared.animation.Timeline;
import dev.gemfall.client.shared.skin.Skin;
import dev.gemfall.rules.match.level.LevelPresentation;
import dev.gemfall.rules.match.level.MatchLevel;
import java.util.function.Supplier;

/** What the planners of a board's animation share. */
public record AnimationContext(
        MatchLevel level,
        Supplier<LevelPresentation> currentLook,
        Skin skin,
        BoardSpriteTracker scene,
        SpriteLayer stage,
        Timeline timeline,
        ParticleEffects effects) {
    public static AnimationContext of(
            MatchLevel level, Supplier<LevelPresentation> look, Skin skin, boolean reducedMotion) {
        SpriteLayer stage = new SpriteLayer();
        Timeline timeline = new Timeline();
        BoardSpriteTracker.fixtures(level).forEach(stage::add);
        return new AnimationContext(
                level,
                look,
                skin,
                new BoardSpriteTracker(),
                stage,
                timeline,
                new ParticleEffects(stage, timeline, reducedMotion));
    }

    LevelPresentation look() {
        return currentLook.get();
    }

    void grow(double start, double duration, Sprite actor) {
        timeline.at(start, () -> stage.add(actor));
        timeline.over(start, duration, progress -> actor.scale(Easing.overshoot(progress)));
    }

    /** Swells for a moment, then shrinks to nothing and leaves the stage. */
    void shrink(double start, double duration, Sprite actor) {
        timeline.over(start, duration, progress -> actor.scale((1 - progress) * (1 + 2.2 * progress)));
        timeline.at(start + duration, () -> stage.remove(actor));
    }

    void slide(double start, double duration, Sprite actor, int from, int to) {
        timeline.over(start, duration, progress -> BoardSpriteTracker.place(actor, from, to, Easing.inOut(progress)));
    }
}
