package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.AdminRequest;
import dev.gemfall.client.admin.shell.FaultList;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.api.ApiRequest;
import dev.gemfall.client.shared.api.model.BotFigures;
import dev.gemfall.client.shared.api.model.LimitForRate;
import dev.gemfall.client.shared.api.model.Rating;
import dev.gemfall.client.shared.api.model.RatingJob;
import dev.gemfall.client.shared.api.model.RatingRequest;
import dev.gemfall.client.shared.api.model.WinningReplay;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.tree.Numbers;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Has the bots play the level as it stands in the form, and shows how they fared. */
final class RatingPanel {
    private static final double POLL_SECONDS = 0.25;
    private static final double USUAL_RATE = 0.6;
    private static final Map<String, String> BOTS =
            Map.of("random", "Random", "greedy", "Greedy", "lookahead", "Looks ahead");

    interface EditedLevel {
        Map<String, Object> document();

        /** Whether the level is as this document has it. */
        boolean matches(Map<String, Object> level);

        /** Changes one key, and tells the admin {@code news}. */
        void set(String key, Object value, String news);

        LevelForm form();

        void replay(Map<String, Object> rated, WinningReplay replay);
    }

    private final AdminApi api;
    private final Theme theme;
    private final Element root;
    private final EditedLevel edited;

    private Map<String, Object> rated = Map.of();
    private boolean running;

    RatingPanel(AdminApi api, Theme theme, Element root, EditedLevel edited) {
        this.api = api;
        this.theme = theme;
        this.root = root;
        this.edited = edited;
        root.find("form").onSubmit(this::rate);
    }

    void rate() {
        if (running) {
            return;
        }
        Map<String, Object> level = edited.document();
        int games = Numbers.parse(root.find("[name=games]").value());
        root.find(".problems").setText("");
        setRunning(true);
        showProgress(new RatingJob());
        RatingRequest request = new RatingRequest()
                .level(new JsonValue(level))
                .bot(root.find("[name=bot]").value())
                .games(games == Numbers.NOT_A_NUMBER ? null : games);
        // Asked to respond at once, the route answers with a job in place of a rating.
        ApiRequest<RatingJob> route = AdminRoutes.rateLevel(request).readAs(RatingJob::new);
        follow(level, api.request(route).storingNothing().header("Prefer", "respond-async"));
    }

    void showWhetherStale() {
        root.find(".stale").setHidden(rated.isEmpty() || edited.matches(rated));
    }

    private void follow(Map<String, Object> level, AdminRequest<RatingJob> call) {
        call.orElse(refusal -> {
                    setRunning(false);
                    FaultList.showProblem(root.find(".problems"), refusal);
                })
                .send(job -> update(level, job));
    }

    private void update(Map<String, Object> level, RatingJob job) {
        switch (job.status()) {
            case "done" -> {
                rated = level;
                setRunning(false);
                show(Objects.requireNonNull(job.rating()));
            }
            case "failed" -> {
                setRunning(false);
                FaultList.alert(root.find(".problems"), "bad", "The rating was broken off. Try again.");
            }
            default -> {
                showProgress(job);
                api.after(POLL_SECONDS, () -> follow(level, api.request(AdminRoutes.showRatingJob(job.id()))));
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

    private void showProgress(RatingJob job) {
        String played = NumberFormat.whole(job.played()) + " of " + NumberFormat.count(job.games(), "game");
        root.find("progress").setAttribute("value", String.valueOf((double) job.played() / Math.max(1, job.games())));
        root.find(".progress span").setText(job.status().equals("running") ? played : "Waiting for the bots");
    }

    private void show(Rating rating) {
        Element result = root.find(".result").setContent(theme.build("rating"));
        showWhetherStale();

        String unit = rating.unit();
        result.find(".note").setText(rating.note());
        result.find(".win-rate dt").setText("Win rate of the " + rating.bot() + " bot");
        result.find(".win-rate dd").setText(NumberFormat.percent(rating.winRate()));
        result.find(".win-rate .hint")
                .setText(interval(rating.winRateLow(), rating.winRateHigh()) + ", in "
                        + NumberFormat.count(rating.games(), "game"));
        result.find(".shuffles dd").setText(NumberFormat.decimal(rating.shufflesPerGame()));
        result.find(".shuffles").setHidden(!edited.form().hasShuffles());
        result.find(".curve h2").setText("Win rate by " + unit + " allowed");
        RatingChart.show(theme, result.find(".curve"), rating);
        rating.bots().forEach(bot -> addBot(result.find(".bot-rows"), bot));
        showLimits(result, rating);
        showStars(result.find(".stars"), rating.suggestedStars() == null ? List.of() : rating.suggestedStars());

        Map<String, Object> level = rated;
        WinningReplay replay = rating.replay();
        result.find(".watch").setHidden(!edited.form().canReplay() || replay == null);
        result.find(".watch").on("click", () -> edited.replay(level, Objects.requireNonNull(replay)));
    }

    private void addBot(Element rows, BotFigures bot) {
        Element row = theme.build("bot-row");
        row.find("th").setText(BOTS.getOrDefault(bot.bot(), bot.bot()));
        row.find(".rate").setText(NumberFormat.percent(bot.winRate()));
        row.find(".interval").setText(interval(bot.winRateLow(), bot.winRateHigh()));
        row.find(".games").setText(NumberFormat.whole(bot.games()));
        row.find(".range").setStyle("--winRate", bot.winRate() * 100 + "%");
        row.find(".range").setStyle("--winRateLow", bot.winRateLow() * 100 + "%");
        row.find(".range").setStyle("--winRateHigh", bot.winRateHigh() * 100 + "%");
        rows.append(row);
    }

    private void showLimits(Element result, Rating rating) {
        String unit = rating.unit();
        String units = unit.equals("moves") ? "Moves" : "Seconds";

        result.find(".for-sixty dt").setText(units + " for 60%");
        result.find(".for-sixty .hint")
                .setText(rating.limit() == null ? "The level has no limit" : "The level allows " + rating.limit());
        result.find(".limits h2").setText(units + " for a win rate");
        for (LimitForRate choice : rating.limitFor()) {
            int limit = choice.limit() == null ? 0 : choice.limit();
            Element button = SmallWidgets.button(result.find(".limits .choices"), "", "", () -> setLimit(limit, unit));
            button.add("small").setText(NumberFormat.percent(choice.winRate()));
            button.add("b").setText(" " + Objects.toString(choice.limit(), "–"));
            button.setDisabled(limit == 0);
            if (Math.abs(choice.winRate() - USUAL_RATE) < 0.01) {
                result.find(".for-sixty dd").setText(Objects.toString(choice.limit(), "Out of reach"));
            }
        }
    }

    private void showStars(Element figure, List<Integer> scores) {
        figure.setHidden(scores.isEmpty());
        figure.find("dd").setText(String.join(" · ", Lists.map(scores, NumberFormat::whole)));
        figure.find("button").on("click", () -> {
            boolean current = edited.matches(rated);
            edited.set("stars", scores, "The level now has the suggested stars.");
            // Stars do not change how the bots play.
            rated = current ? edited.document() : rated;
        });
    }

    private void setLimit(int limit, String unit) {
        edited.set(edited.form().limitKey(unit), limit, "The level now allows " + limit + " " + unit + ".");
        showWhetherStale();
    }

    private static String interval(double low, double high) {
        return NumberFormat.percent(low) + " to " + NumberFormat.percent(high);
    }
}
