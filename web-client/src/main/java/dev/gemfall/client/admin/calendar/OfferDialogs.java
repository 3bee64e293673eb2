package dev.gemfall.client.admin.calendar;

import dev.gemfall.client.admin.form.SettingNames;
import dev.gemfall.client.admin.form.StoredShopItem;
import dev.gemfall.client.admin.shell.ModalDialog;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.admin.shop.PictureLibrary;
import dev.gemfall.client.admin.shop.ShopItemDialog;
import dev.gemfall.client.shared.api.ApiRequest;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.JsonValue;
import java.time.LocalDate;

/** The shop's own dialog for an item, with what the calendar adds to it. */
record OfferDialogs(CalendarContext calendar, PictureLibrary pictures) {
    void add(LocalDate day) {
        calendar.loadContentsFields(
                contents -> ShopItemDialog.addOffer(pictures, contents, NewDocuments.offer(day), this::saved));
    }

    void edit(String id) {
        calendar.api().request(AdminRoutes.showEntry(SettingNames.SHOP, id)).sendForResponse(stored -> {
            calendar.loadContentsFields(contents -> {
                ModalDialog dialog = ShopItemDialog.edit(pictures, contents, stored, this::saved);
                PreviewDialog.addLinkToStart(calendar, dialog.sideActions(), stored.body());
                SmallWidgets.button(
                        dialog.sideActions(), "quiet danger delete", "Remove", () -> remove(dialog, stored));
            });
        });
    }

    private void remove(ModalDialog form, ApiResponse<JsonValue> stored) {
        StoredShopItem item = StoredShopItem.read(stored.body());
        ApiRequest<?> route = AdminRoutes.removeEntry(SettingNames.SHOP, item.id());
        calendar.ask("Remove " + item.name() + "?", "It leaves the shop at once. Players keep what they have bought.")
                .openToSend(
                        "Remove", "danger", () -> calendar.api().request(route).ifMatch(stored.etag()), gone -> {
                            form.close();
                            calendar.changed().accept(item.name() + " has left the shop.");
                        });
    }

    private void saved(StoredShopItem item) {
        calendar.changed().accept(item.name() + " is saved.");
    }
}
