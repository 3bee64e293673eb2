package dev.gemfall.client.admin.page.config;

import dev.gemfall.client.admin.Visit;
import dev.gemfall.client.admin.page.Boosters;
import dev.gemfall.client.admin.page.Draft;
import dev.gemfall.client.admin.page.Form;
import dev.gemfall.client.platform.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The fields of the welcome gift, and a row of them for each day's reward. */
final class Gifts {
    private static final String DAYS = "dailyRewards";

    private final Visit visit;
    private final Element page;
    private final Form form;

    Gifts(Visit visit, Element page, Form form) {
        this.visit = visit;
        this.page = page;
        this.form = form;
        for (String asset : boostersAnd("coins", "lives")) {
            Boosters.addField(visit.theme(), page.find(".welcome"), "welcome", asset);
        }
        page.find(".add-day").on("click", () -> {
            change(form.draft().adding(DAYS, Map.of()));
            page.find(".day:last-child input").focus();
        });
    }

    /** Makes the rows that a draft needs; the form then fills them. */
    void layOut(Draft economy) {
        Element list = page.find(".days");
        list.setText("");
        int days = economy.list(DAYS).size();
        for (int day = 0; day < days; day++) {
            String path = DAYS + "[" + day + "]";
            String title = "Day " + (day + 1);
            Element row = visit.build("reward-day");
            row.setAttribute("aria-label", title);
            row.find("b").setText(title);
            boostersAnd("coins")
                    .forEach(asset -> Boosters.addField(visit.theme(), row.find(".amount-fields"), path, asset));
            Element remove = row.find("button");
            remove.setAttribute("aria-label", "Remove day " + (day + 1));
            remove.setDisabled(days == 1);
            remove.on("click", () -> {
                change(form.draft().with(path, null));
                page.find(".add-day").focus();
            });
            list.append(row);
        }
    }

    private static List<String> boostersAnd(String... first) {
        List<String> assets = new ArrayList<>(List.of(first));
        assets.addAll(Boosters.ALL);
        return assets;
    }

    private void change(Draft economy) {
        layOut(economy);
        form.show(economy);
        form.edit(economy);
    }
}
