package dev.gemfall.client.admin.calendar;

import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.admin.form.UtcTime;

/** The time by which the calendar runs, which a browser's own clock may not have. */
final class ServerClock {
    private double aheadSeconds;

    /** The server tells its time with anything that is running: when it ends, and in how many seconds. */
    void synchronise(AdminApi api, Runnable then) {
        api.request(AdminRoutes.previewCalendar()).send(preview -> {
            for (var event : preview.events()) {
                UtcTime until = UtcTime.parse(event.until());
                if (until != null) {
                    aheadSeconds = browserTime().secondsUntil(until) - event.endsIn();
                }
            }
            then.run();
        });
    }

    UtcTime now() {
        return browserTime().plusSeconds(aheadSeconds);
    }

    private static UtcTime browserTime() {
        return UtcTime.ofEpochSecond(System.currentTimeMillis() / 1000.0);
    }
}
