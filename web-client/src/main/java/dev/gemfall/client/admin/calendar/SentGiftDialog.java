package dev.gemfall.client.admin.calendar;

import dev.gemfall.client.admin.form.ContentsWidgets;
import dev.gemfall.client.admin.form.TimeWindow;
import dev.gemfall.client.admin.shell.ModalDialog;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.api.ApiRequest;
import dev.gemfall.client.shared.api.model.Gift;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.client.shared.util.Lists;

/** Shows a gift or news that has been sent, which can only be withdrawn. */
final class SentGiftDialog {
    private SentGiftDialog() {}

    static void open(CalendarContext calendar, String id) {
        GiftList.fetch(calendar.api(), gifts -> {
            Gift gift = Lists.first(gifts, sent -> String.valueOf(sent.id()).equals(id));
            if (gift == null) {
                calendar.changed().accept("Somebody has withdrawn it already.");
            } else {
                show(calendar, gift);
            }
        });
    }

    static void addMessage(Theme theme, ModalDialog dialog, String text, JsonValue contents) {
        Element message = dialog.addContent("gift-message");
        message.find("p").setText(text);
        ContentsWidgets.addAmounts(theme, message.find(".amounts"), contents);
    }

    private static void show(CalendarContext calendar, Gift gift) {
        String title = gift.contents().keys().isEmpty() ? "News for all players" : "A gift for all players";
        TimeWindow window = TimeWindow.of(gift.json());
        ModalDialog dialog = calendar.dialogs().create(title).text(window.words() + " UTC");
        addMessage(calendar.theme(), dialog, gift.text(), gift.contents());
        if (window.phase(calendar.clock().now()) != TimeWindow.Phase.OVER) {
            SmallWidgets.button(
                    dialog.sideActions(), "quiet danger delete", "Withdraw", () -> withdraw(calendar, dialog, gift));
        }
        dialog.cancel("Close", () -> {}).open();
    }

    private static void withdraw(CalendarContext calendar, ModalDialog shown, Gift gift) {
        ApiRequest<?> route = AdminRoutes.withdrawGift(String.valueOf(gift.id()));
        calendar.ask(
                        "Withdraw it?",
                        "It leaves the inbox of those who have not claimed it. Those who have keep what it gave them.")
                .openToSend("Withdraw", "danger", () -> calendar.api().request(route), gone -> {
                    shown.close();
                    calendar.changed().accept("It is withdrawn.");
                });
    }
}
