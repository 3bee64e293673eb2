package dev.gemfall.client.admin.calendar;

import dev.gemfall.client.admin.form.UtcTime;
import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import java.util.Objects;

/** The time by which the calendar runs, which a browser's own clock may not have. */
final class ServerClock {
    private double aheadSeconds;

    void synchronise(AdminApi api, Runnable then) {
        UtcTime time = browserTime();
        api.request(AdminRoutes.showCalendar(time.instant(), time.plusSeconds(1).instant()))
                .send(calendar -> {
                    UtcTime now = Objects.requireNonNull(UtcTime.parse(calendar.now()));
                    aheadSeconds = browserTime().secondsUntil(now);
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
