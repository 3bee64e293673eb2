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
        SpriteLayer spriteLayer,
        Timeline timeline,
        ParticleEffects effects) {
    public static AnimationContext of(
            MatchLevel level, Supplier<LevelPresentation> look, Skin skin, boolean reducedMotion) {
        SpriteLayer spriteLayer = new SpriteLayer();
        Timeline timeline = new Timeline();
        BoardSpriteTracker.fixtures(level).forEach(spriteLayer::add);
        return new AnimationContext(
                level,
                look,
                skin,
                new BoardSpriteTracker(),
                spriteLayer,
                timeline,
                new ParticleEffects(spriteLayer, timeline, reducedMotion));
    }

    LevelPresentation look() {
        return currentLook.get();
    }

    void grow(double start, double duration, Sprite sprite) {
        timeline.at(start, () -> spriteLayer.add(sprite));
        timeline.over(start, duration, progress -> sprite.scale(Easing.overshoot(progress)));
    }

    /** Swells for a moment, then shrinks to nothing and leaves the view. */
    void shrink(double start, double duration, Sprite sprite) {
        timeline.over(start, duration, progress -> sprite.scale((1 - progress) * (1 + 2.2 * progress)));
        timeline.at(start + duration, () -> spriteLayer.remove(sprite));
    }

    void slide(double start, double duration, Sprite sprite, int from, int to) {
        timeline.over(start, duration, progress -> BoardSpriteTracker.place(sprite, from, to, Easing.inOut(progress)));
    }
}
