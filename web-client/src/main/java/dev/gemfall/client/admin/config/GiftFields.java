package dev.gemfall.client.admin.config;

import dev.gemfall.client.admin.form.ContentsWidgets;
import dev.gemfall.client.admin.form.JsonDraft;
import dev.gemfall.client.admin.form.JsonForm;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.skin.Theme;
import java.util.Map;

/** The fields of the welcome gift, and a row of them for each day's reward. */
final class GiftFields {
    private static final String DAYS = "dailyRewards";

    private final Theme theme;
    private final Element page;
    private final JsonForm form;

    GiftFields(Theme theme, Element page, JsonForm form) {
        this.theme = theme;
        this.page = page;
        this.form = form;
        ContentsWidgets.addFields(theme, page.find(".welcome"), "welcome", "coins", "lives");
        page.find(".add-day").on("click", () -> {
            change(form.draft().adding(DAYS, Map.of()));
            page.find(".day:last-child input").focus();
        });
    }

    /** Makes the rows that a draft needs; the form then fills them. */
    void layOut(JsonDraft economy) {
        Element list = page.find(".days");
        list.setText("");
        int days = economy.list(DAYS).size();
        for (int day = 0; day < days; day++) {
            String path = DAYS + "[" + day + "]";
            String title = "Day " + (day + 1);
            Element row = list.append(theme.build("reward-day"));
            row.setAttribute("aria-label", title);
            row.find("b").setText(title);
            ContentsWidgets.addFields(theme, row.find(".amount-fields"), path, "coins");
            Element remove = row.find("button");
            remove.setAttribute("aria-label", "Remove day " + (day + 1));
            remove.setDisabled(days == 1);
            remove.on("click", () -> {
                change(form.draft().with(path, null));
                page.find(".add-day").focus();
            });
        }
    }

    private void change(JsonDraft economy) {
        layOut(economy);
        form.show(economy);
        form.edit(economy);
    }
}
