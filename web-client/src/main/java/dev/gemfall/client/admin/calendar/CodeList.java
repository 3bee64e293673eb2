package dev.gemfall.client.admin.calendar;

import dev.gemfall.client.admin.form.ContentsWidgets;
import dev.gemfall.client.admin.form.TimeWindow;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.api.model.GiftCode;
import dev.gemfall.client.shared.api.model.PageGiftCode;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;

/** Every code, with how often it has been used. */
record CodeList(CalendarContext calendar, CalendarTable table) {
    void refresh(Runnable then) {
        calendar.api().fetchAll(AdminRoutes.listCodes().paged(PageGiftCode::items), codes -> {
            table.clear("Gives", codes.size(), "There are no codes. Add one to reward those who read your posts.");
            codes.forEach(this::addRow);
            then.run();
        });
    }

    private void addRow(GiftCode code) {
        Element row = table.addRow(CalendarKind.CODE, code.code(), code.code(), TimeWindow.of(code.json()));
        row.find("small")
                .setText(NumberFormat.whole(code.used()) + " of " + NumberFormat.whole(code.limit()) + " used");
        ContentsWidgets.addAmounts(calendar.theme(), row.find(".details").add("div", "amounts"), code.contents());
        if (code.used() >= code.limit()) {
            row.find(".state").setText("");
            SmallWidgets.badge(row.find(".state"), "warn", "Used up");
        }
    }
}
