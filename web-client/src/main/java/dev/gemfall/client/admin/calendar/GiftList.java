package dev.gemfall.client.admin.calendar;

import dev.gemfall.client.admin.form.ContentsWidgets;
import dev.gemfall.client.admin.form.TimeWindow;
import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.shared.api.model.Gift;
import dev.gemfall.client.shared.api.model.PageGift;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;
import java.util.List;
import java.util.function.Consumer;

/** Every gift and piece of news, newest first. */
record GiftList(CalendarContext calendar, CalendarTable table) {
    static void fetch(AdminApi api, Consumer<List<Gift>> then) {
        api.fetchAll(AdminRoutes.listGifts().paged(PageGift::items), then);
    }

    void refresh(Runnable then) {
        fetch(calendar.api(), gifts -> {
            table.clear("Gives", gifts.size(), "No gift or news has been sent. Add one to reach every player's inbox.");
            gifts.forEach(this::addRow);
            then.run();
        });
    }

    private void addRow(Gift gift) {
        Element row =
                table.addRow(CalendarKind.GIFT, String.valueOf(gift.id()), gift.text(), TimeWindow.of(gift.json()));
        if (gift.contents().keys().isEmpty()) {
            row.find(".details").setText("Only news");
        } else {
            ContentsWidgets.addAmounts(calendar.theme(), row.find(".details").add("div", "amounts"), gift.contents());
        }
    }
}
