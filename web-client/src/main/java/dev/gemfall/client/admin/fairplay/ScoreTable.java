package dev.gemfall.client.admin.fairplay;

import dev.gemfall.client.admin.form.AdminLinks;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.Pager;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.api.ApiRequest;
import dev.gemfall.client.shared.api.ListPage;
import dev.gemfall.client.shared.api.model.AdminScore;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.skin.Theme;

/** Scores with what it takes to judge them. A row that is acted on stays in its place, so that a slip can be undone. */
public final class ScoreTable {
    private final Theme theme;
    private final FairPlayActions actions;
    private final Element table;
    private final Pager<AdminScore> pager;

    /** Adds the table to {@code place}. */
    public ScoreTable(Theme theme, FairPlayActions actions, Element place, String wordsIfEmpty) {
        this.theme = theme;
        this.actions = actions;
        table = place.append(theme.build("score-table"));
        table.find(".empty p").setText(wordsIfEmpty);
        pager = new Pager<>(actions.api(), table, this::addRow);
    }

    public void show(ApiRequest<ListPage<AdminScore>> scores) {
        pager.show(scores);
    }

    private void addRow(Element rows, AdminScore score) {
        Element row = rows.append(theme.build("score-row"));
        row.setAttribute("data-game", score.game());
        row.setAttribute("data-player", score.player());
        row.find(".whose a").setAttribute("href", AdminLinks.player(score.player()));
        row.find(".whose bdi").setText(score.name());
        showOrigin(row, score);
        showFigures(row, score);
        showStruck(row, score.struck());
        showHidden(row, score.hidden());
        AdminLinks.addWatch(row.find(".watch-place"), score.game());
        row.find(".strike").on("click", () -> {
            boolean struck = row.attribute("data-struck").equals("false");
            actions.setStruck(score, struck, () -> showStruck(row, struck));
        });
        row.find(".hide").on("click", () -> {
            boolean hidden = row.attribute("data-hidden").equals("false");
            actions.setHidden(score.player(), score.name(), hidden, () -> {
                table.findAll("[data-player='" + score.player() + "']").forEach(theirs -> showHidden(theirs, hidden));
            });
        });
    }

    private void showOrigin(Element row, AdminScore score) {
        Element level = row.find(".origin .row");
        AdminLinks.add(level, score.level(), AdminLinks.level(score.level()));
        if (score.day() != null) {
            SmallWidgets.badge(level, "", "Daily " + score.day());
        }
        if (!score.ranked()) {
            SmallWidgets.badge(level, "warn", "Before ranked games");
        }
        row.find(".when").setText(theme.page().localTime(score.playedAt()));
    }

    private static void showFigures(Element row, AdminScore score) {
        row.find(".score b").setText(NumberFormat.whole(score.score()));
        Integer botBest = score.botBest();
        if (botBest != null) {
            row.find(".bot-best").setText(NumberFormat.whole(botBest));
            row.find(".times").setText(NumberFormat.decimal((double) score.score() / Math.max(1, botBest)) + "×");
        }
        row.find(".moves").setText(NumberFormat.whole(score.inputs()));
        row.find(".seconds").setText(NumberFormat.whole((int) Math.round(score.seconds())));
        row.find(".pace").setText(NumberFormat.decimal(score.secondsPerInput()));
    }

    private static void showStruck(Element row, boolean struck) {
        row.setFlag("data-struck", struck);
        row.find(".score .badge").setHidden(!struck);
        row.find(".strike").setText(struck ? "Undo" : "Strike");
        row.find(".strike").setClass("danger", !struck);
    }

    private static void showHidden(Element row, boolean hidden) {
        row.setFlag("data-hidden", hidden);
        row.find(".whose .badge").setHidden(!hidden);
        row.find(".hide").setText(hidden ? "Show player" : "Hide player");
        row.find(".hide").setClass("danger", !hidden);
    }
}
