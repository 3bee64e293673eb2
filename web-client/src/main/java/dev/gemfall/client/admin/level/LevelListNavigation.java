package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.api.model.LevelListing;
import dev.gemfall.client.shared.platform.Element;
import java.util.function.Consumer;

/** The ways to another part of the list: the statuses, the search and the pages. */
record LevelListNavigation(Element page, LevelListAddress address, LevelListing listing) {

    void show(Consumer<LevelListAddress> go) {
        addStatus(LevelListAddress.PUBLISHED, "Published", listing.counts().published());
        addStatus("draft", "Drafts", listing.counts().drafts());
        addStatus("retired", "Retired", listing.counts().retired());

        Element search = page.find("[role=search] input");
        search.setValue(address.words());
        page.find("[role=search]").onSubmit(() -> go.accept(LevelListAddress.finding(address.mode(), search.value())));

        int last = listing.first() + listing.items().size() - 1;
        page.find(".empty").setHidden(listing.total() > 0);
        page.find(".empty p")
                .setText(address.words().isEmpty() ? "There are none." : "No level has that in its name or its id.");
        page.find("table").setHidden(listing.total() == 0);
        for (Element pages : page.findAll(".pages")) {
            pages.setHidden(listing.items().size() == listing.total());
            pages.find("span")
                    .setText(NumberFormat.whole(listing.first()) + "–" + NumberFormat.whole(last) + " of "
                            + NumberFormat.whole(listing.total()));
            link(pages.find(".first"), listing.first() > 1, 1);
            link(pages.find(".previous"), listing.first() > 1, listing.first() - LevelListAddress.PAGE_SIZE);
            link(pages.find(".next"), last < listing.total(), last + 1);
            link(pages.find(".last"), last < listing.total(), listing.total());
        }
    }

    private void addStatus(String status, String title, int count) {
        Element link =
                SmallWidgets.add(page.find(".statuses"), "a", "button small", title + " " + NumberFormat.whole(count));
        link.setAttribute(
                "href", "#" + LevelListAddress.of(address.mode(), status).route());
        link.setAttribute("aria-current", status.equals(address.status()) ? "page" : null);
    }

    private void link(Element link, boolean leadsOn, int place) {
        link.setAttribute("href", leadsOn ? "#" + address.at(place).route() : null);
        link.setAttribute("aria-disabled", leadsOn ? null : "true");
    }
}
