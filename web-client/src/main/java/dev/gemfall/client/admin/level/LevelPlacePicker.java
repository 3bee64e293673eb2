package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.api.model.AdminLevel;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.CallbackGuard;
import java.util.Objects;

/** Chooses the level before which another is to go, from one page of the published levels that a search can change. */
final class LevelPlacePicker {
    private final AdminApi api;
    private final Element select;
    private final String mode;
    private final String usual;
    private final CallbackGuard search = new CallbackGuard();

    /** {@code fields} is a copy of the template {@code level-place}, and {@code usual} the words for choosing none. */
    LevelPlacePicker(AdminApi api, Element fields, String mode, String usual) {
        this.api = api;
        this.mode = mode;
        this.usual = usual;
        select = fields.find("select");
        Element words = fields.find("input");
        words.on("input", () -> offer(words.value()));
        // Enter would publish, perhaps before the search has its answer.
        words.onKey(key -> key.endsWith("Enter"));
        SmallWidgets.option(select, "", usual);
        offer("");
    }

    /** A level's id; empty if none is chosen. */
    String before() {
        return select.value();
    }

    private void offer(String typed) {
        LevelListAddress address = LevelListAddress.finding(mode, typed);
        search.leave();
        api.request(address.request(LevelListAddress.PUBLISHED)).send(search.whileHere(listing -> {
            select.setText("");
            SmallWidgets.option(select, "", usual);
            for (AdminLevel level : listing.items()) {
                SmallWidgets.option(
                        select, level.id(), "Before " + level.number() + ". " + AdminLevelDisplay.title(level));
                boolean typedNumber = address.view().equals(LevelListAddress.NUMBER)
                        && Objects.equals(level.number(), address.place());
                if (typedNumber || (listing.total() == 1 && !address.words().isEmpty())) {
                    select.setValue(level.id());
                }
            }
        }));
    }
}
