package dev.gemfall.client.game.parts.events;

import dev.gemfall.client.shared.api.model.Milestone;
import dev.gemfall.client.shared.api.model.PlayerEvent;
import dev.gemfall.client.shared.api.model.Quest;
import dev.gemfall.client.shared.skin.Skin;
import dev.gemfall.client.shared.skin.Translations;
import dev.gemfall.client.shared.util.Lists;
import java.util.List;
import java.util.Objects;

/** How far a player has come in a quest. */
record QuestProgress(String counts, List<Milestone> milestones, int count, int lastGain) {
    static QuestProgress of(PlayerEvent event) {
        Quest quest = Objects.requireNonNullElse(event.quest(), new Quest());
        return new QuestProgress(quest.counts(), quest.milestones(), event.progress(), event.lastGain());
    }

    /** The next milestone, or the last once all are reached. */
    int target() {
        int target = 0;
        for (Milestone milestone : milestones) {
            target = milestone.at();
            if (target > count) {
                break;
            }
        }
        return target;
    }

    /** The count, but no more than the quest asks for. */
    int shownCount() {
        return Math.min(count, target());
    }

    boolean isDone() {
        return count >= target();
    }

    /** Of the way to the {@link #target}. */
    int percent() {
        return isDone() ? 100 : (int) (100.0 * count / target());
    }

    /** Of the way to the last milestone. */
    int overallPercent() {
        return isDone()
                ? 100
                : (int) (100.0 * count / milestones.get(milestones.size() - 1).at());
    }

    boolean lastGameReachedMilestone() {
        return Lists.any(milestones, milestone -> milestone.at() > count - lastGain && milestone.at() <= count);
    }

    /** What to do, such as "Win 3 levels". */
    String task(Translations messages) {
        String key = "quest.task." + counts;
        return messages.has(key) ? messages.text(key, target()) : messages.text("quest.task", target(), counts);
    }

    String sprite(Skin skin) {
        String sprite = switch (counts) {
            case "wins" -> "podium";
            case "stars" -> "star";
            case "gems" -> "mode-match";
            case "bonuses" -> "bomb";
            case "merges" -> "mode-pool";
            default -> (skin.hasSprite("gem-" + counts) ? "gem-" : "goal-") + counts;
        };
        return skin.hasSprite(sprite) ? sprite : "quests";
    }
}
