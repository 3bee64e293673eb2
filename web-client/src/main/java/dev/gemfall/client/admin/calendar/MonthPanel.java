package dev.gemfall.client.admin.calendar;

import dev.gemfall.client.admin.form.DateFormat;
import dev.gemfall.client.admin.form.UtcTime;
import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.CallbackGuard;
import dev.gemfall.client.shared.util.Lists;
import java.time.LocalDate;
import java.util.function.Consumer;

/** The month that shows, and the buttons that choose another. */
final class MonthPanel {
    private final AdminApi api;
    private final ServerClock clock;
    private final Element root;
    private final MonthGrid grid;
    private final CallbackGuard loading = new CallbackGuard();
    private LocalDate first;

    /** {@code turned} hears of each month that the admin turns to. */
    MonthPanel(CalendarContext calendar, Element root, MonthGrid grid, LocalDate day, Consumer<LocalDate> turned) {
        this.api = calendar.api();
        this.clock = calendar.clock();
        this.root = root;
        this.grid = grid;
        first = day.withDayOfMonth(1);
        root.find(".previous").on("click", () -> turnTo(first.minusMonths(1), turned));
        root.find(".next").on("click", () -> turnTo(first.plusMonths(1), turned));
        root.find(".this-month").on("click", () -> turnTo(clock.now().day(), turned));
    }

    LocalDate firstDay() {
        return first;
    }

    void refresh(Runnable then) {
        LocalDate month = first;
        String from = UtcTime.startOf(month).instant();
        String until = UtcTime.startOf(month.plusMonths(1)).instant();
        loading.leave();
        root.setAttribute("aria-busy", "true");
        api.request(AdminRoutes.showCalendar(from, until)).send(loading.whileHere(calendar -> {
            root.setAttribute("aria-busy", null);
            root.find("h2").setText(DateFormat.month(month));
            grid.show(
                    new MonthLayout(month, Lists.map(calendar.items(), MonthEntry::read)),
                    clock.now().day());
            then.run();
        }));
    }

    private void turnTo(LocalDate day, Consumer<LocalDate> turned) {
        first = day.withDayOfMonth(1);
        turned.accept(first);
        refresh(() -> {});
    }
}
