package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.shell.AdminRequest;
import dev.gemfall.client.admin.shell.FaultList;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Json;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.pool.level.PoolLevel;
import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.List;
import java.util.Map;

/** Has the bots play the level as it stands in the form, and shows how they fared. */
final class RatingPanel {
    private static final double POLL_SECONDS = 0.25;
    private static final double USUAL_RATE = 0.6;
    private static final Map<String, String> BOTS =
            Map.of("random", "Random", "greedy", "Greedy", "lookahead", "Looks ahead");

    /** The level being edited. */
    interface Subject {
        Map<String, Object> document();

        void set(String key, Object value);

        boolean canReplay();

        void replay(Map<String, Object> rated, JsonValue replay);
    }

    private final PageContext visit;
    private final Element root;
    private final Subject subject;

    private Map<String, Object> rated = Map.of();
    private boolean running;

    RatingPanel(PageContext visit, Element root, Subject subject) {
        this.visit = visit;
        this.root = root;
        this.subject = subject;
        root.find("form").onSubmit(this::rate);
    }

    void rate() {
        if (running) {
            return;
        }
        Map<String, Object> level = subject.document();
        int games = Numbers.parse(root.find("[name=games]").value());
        root.find(".problems").setText("");
        setRunning(true);
        showProgress(new JsonValue(null));
        follow(
                level,
                visit.api()
                        .post("ratings")
                        .storingNothing()
                        .header("Prefer", "respond-async")
                        .body(TreeBuilder.of("level", level)
                                .and("bot", root.find("[name=bot]").value())
                                .and("games", games == Numbers.NOT_A_NUMBER ? null : games)
                                .build()));
    }

    void showWhetherStale() {
        root.find(".stale").setHidden(rated.isEmpty() || isCurrent());
    }

    private boolean isCurrent() {
        Json json = visit.platform().json();
        return json.write(rated).equals(json.write(subject.document()));
    }

    private void follow(Map<String, Object> level, AdminRequest call) {
        call.orElse(refusal -> {
                    setRunning(false);
                    FaultList.showProblem(root.find(".problems"), refusal);
                })
                .send(answer -> heard(level, answer.body()));
    }

    private void heard(Map<String, Object> level, JsonValue job) {
        switch (job.text("status")) {
            case "done" -> {
                rated = level;
                setRunning(false);
                show(job.child("rating"));
            }
            case "failed" -> {
                setRunning(false);
                FaultList.alert(root.find(".problems"), "bad", "The rating was broken off. Try again.");
            }
            default -> {
                showProgress(job);
                visit.after(POLL_SECONDS, () -> follow(level, visit.api().get("ratings/" + job.text("id"))));
            }
        }
    }

    private void setRunning(boolean now) {
        running = now;
        root.find(".submit").setAttribute("aria-busy", running ? "true" : null);
        root.find(".progress").setHidden(!running);
        root.find(".unrated").setHidden(!rated.isEmpty());
        root.find(".result").setClass("outdated", running);
    }

    private void showProgress(JsonValue job) {
        root.find("progress")
                .setAttribute("value", String.valueOf(job.number("played") / Math.max(1, job.number("games"))));
        root.find(".progress span")
                .setText(
                        job.text("status").equals("running")
                                ? NumberFormat.whole(job.whole("played")) + " of "
                                        + NumberFormat.count(job.whole("games"), "game")
                                : "Waiting for the bots");
    }

    private void show(JsonValue rating) {
        Element result = visit.build("rating");
        root.find(".result").setText("");
        root.find(".result").append(result);
        showWhetherStale();

        String unit = rating.text("unit");
        result.find(".note").setText(rating.text("note"));
        result.find(".win-rate dt").setText("Win rate of the " + rating.text("bot") + " bot");
        result.find(".win-rate dd").setText(NumberFormat.percent(rating.number("winRate")));
        result.find(".win-rate .hint")
                .setText(interval(rating) + ", in " + NumberFormat.count(rating.whole("games"), "game"));
        result.find(".shuffles dd").setText(NumberFormat.decimal(rating.number("shufflesPerGame")));
        result.find(".shuffles").setHidden(PoolLevel.isOne(rated));
        result.find(".curve h2").setText("Win rate by " + unit + " allowed");
        RatingChart.show(visit, result.find(".curve"), rating);
        rating.children("bots").forEach(bot -> addBot(result.find(".bot-rows"), bot));
        showLimits(result, rating);
        showStars(result.find(".stars"), rating.values("suggestedStars"));

        Map<String, Object> level = rated;
        result.find(".watch")
                .setHidden(!subject.canReplay() || !rating.child("replay").exists());
        result.find(".watch").on("click", () -> subject.replay(level, rating.child("replay")));
    }

    private void addBot(Element rows, JsonValue bot) {
        Element row = visit.build("bot-row");
        row.find("th").setText(BOTS.getOrDefault(bot.text("bot"), bot.text("bot")));
        row.find(".rate").setText(NumberFormat.percent(bot.number("winRate")));
        row.find(".interval").setText(interval(bot));
        row.find(".games").setText(NumberFormat.whole(bot.whole("games")));
        for (String figure : List.of("winRate", "winRateLow", "winRateHigh")) {
            row.find(".range").setStyle("--" + figure, bot.number(figure) * 100 + "%");
        }
        rows.append(row);
    }

    private void showLimits(Element result, JsonValue rating) {
        String unit = rating.text("unit");
        String units = unit.equals("moves") ? "Moves" : "Seconds";
        String key = PoolLevel.isOne(rated) ? "duration" : unit;
        result.find(".for-sixty dt").setText(units + " for 60%");
        result.find(".for-sixty .hint")
                .setText(
                        rating.raw("limit") == null
                                ? "The level has no limit"
                                : "The level allows " + rating.whole("limit"));
        result.find(".limits h2").setText(units + " for a win rate");
        for (JsonValue answer : rating.children("limitFor")) {
            String rate = NumberFormat.percent(answer.number("winRate"));
            int limit = answer.whole("limit");
            String text = answer.raw("limit") == null ? "–" : String.valueOf(limit);
            Element button = SmallWidgets.button(
                    result.find(".limits .choices"),
                    "",
                    "",
                    () -> apply(key, limit, "The level now allows " + limit + " " + unit + "."));
            button.add("small").setText(rate);
            button.add("b").setText(" " + text);
            button.setDisabled(limit == 0);
            if (Math.abs(answer.number("winRate") - USUAL_RATE) < 0.01) {
                result.find(".for-sixty dd").setText(answer.raw("limit") == null ? "Out of reach" : text);
            }
        }
    }

    private void showStars(Element figure, List<?> scores) {
        figure.setHidden(scores.isEmpty());
        figure.find("dd")
                .setText(String.join(
                        " · ",
                        scores.stream()
                                .map(score -> NumberFormat.whole(((Number) score).intValue()))
                                .toList()));
        figure.find("button").on("click", () -> {
            boolean current = isCurrent();
            subject.set("stars", scores);
            // Stars do not change how the bots play.
            rated = current ? subject.document() : rated;
            visit.notices().say("The level now has the suggested stars.");
        });
    }

    private void apply(String key, int value, String words) {
        subject.set(key, value);
        showWhetherStale();
        visit.notices().say(words);
    }

    private static String interval(JsonValue figures) {
        return NumberFormat.percent(figures.number("winRateLow")) + " to "
                + NumberFormat.percent(figures.number("winRateHigh"));
    }
}
