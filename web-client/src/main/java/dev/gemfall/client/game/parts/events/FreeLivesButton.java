package dev.gemfall.client.game.parts.events;

import dev.gemfall.client.game.api.NumbersByAsset;
import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.widget.ContentsView;
import dev.gemfall.client.shared.api.ListPage;
import dev.gemfall.client.shared.api.model.InboxMessage;
import dev.gemfall.client.shared.api.routes.EventsRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.Lists;

/** In the panel of lives, leads to the inbox if lives are waiting there. A failure shows nothing. */
record FreeLivesButton(PartContext context) {
    void load() {
        context.api().fetch(EventsRoutes.listInbox(true, null, ListPage.LARGEST), waiting -> {
            if (waiting.isOk() && Lists.any(waiting.body().items(), FreeLivesButton::holdsLives)) {
                Element button = context.holder().setContent(context.ui().build("free-lives"));
                context.ui().onClick(button, () -> context.host().go("/inbox"));
            }
        });
    }

    private static boolean holdsLives(InboxMessage message) {
        NumbersByAsset contents = new NumbersByAsset(message.contents());
        return contents.of("lives") > 0 || contents.of(ContentsView.UNLIMITED_LIVES) > 0;
    }
}
