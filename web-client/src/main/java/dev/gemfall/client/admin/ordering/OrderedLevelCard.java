package dev.gemfall.client.admin.ordering;

import dev.gemfall.client.admin.form.AdminLinks;
import dev.gemfall.client.admin.level.AdminGameMode;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.shared.api.model.GeneratedLevel;
import dev.gemfall.client.shared.board.painting.PieceSpriteNames;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.rules.match.level.Goal;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.match.level.MatchLevelReader;

/** One level of an order: its picture, name, goals, moves and win rate. */
final class OrderedLevelCard {
    final Element element;
    final JsonValue document;
    private final Theme theme;

    OrderedLevelCard(Theme theme, AdminGameMode board, GeneratedLevel made, Element list) {
        this.theme = theme;
        document = made.level();
        element = list.append(theme.build("ordered-level"));
        board.thumbnail().draw(theme, element.find(".order-picture"), document, false);
        String name = document.text("name");
        element.find("b").setText(name);
        element.find("input").setAttribute("aria-label", "Pick " + name);
        element.find(".open").setAttribute("aria-label", "Edit " + name + " as a draft");
        element.find(".figures")
                .setText(NumberFormat.count(document.whole("moves"), "move") + " · wins "
                        + NumberFormat.percent(made.winRate()));
        MatchLevel level = MatchLevelReader.read(document.members());
        for (Goal goal : level.goals().collect()) {
            String amount = goal.amount() == Goal.ALL ? "all" : NumberFormat.whole(goal.amount());
            addGoal(PieceSpriteNames.ofGoal(goal, level), PieceSpriteNames.nameOfGoal(goal), amount);
        }
        if (level.goals().targetScore() > 0) {
            addGoal("star", "goal.score", NumberFormat.whole(level.goals().targetScore()));
        }
    }

    /** {@code place} is among the picked levels, from 0, or -1. {@code publishedAs} is an id, or empty. */
    void show(int place, String publishedAs) {
        boolean published = !publishedAs.isEmpty();
        element.find("input").setChecked(place >= 0);
        element.find("input").setDisabled(published);
        element.find("input").setAttribute("data-place", String.valueOf(place + 1));
        element.find(".open").setHidden(published);
        element.find("a").setHidden(!published);
        element.find("a").setAttribute("href", AdminLinks.level(publishedAs));
    }

    private void addGoal(String sprite, String nameKey, String amount) {
        Element goal = element.find(".amounts").add("span", "amount");
        String name = theme.messages().text(nameKey);
        goal.setAttribute("title", name);
        theme.addSprite(goal, sprite, "").setAttribute("alt", name);
        goal.add("span").setText(amount);
    }
}
