package dev.gemfall.client.admin.form;

import dev.gemfall.client.admin.shell.NumberFormat;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/** Days and lengths of time as the admin reads them. The JDK's formatters would add their locale data to the script. */
public final class DateFormat {
    private static final List<String> MONTHS = List.of(
            "January",
            "February",
            "March",
            "April",
            "May",
            "June",
            "July",
            "August",
            "September",
            "October",
            "November",
            "December");
    private static final List<String> WEEKDAYS =
            List.of("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday");

    private DateFormat() {}

    /** Such as "February 2027". */
    public static String month(LocalDate day) {
        return monthName(day) + " " + day.getYear();
    }

    /** Such as "6 Feb". */
    public static String day(LocalDate day) {
        return day.getDayOfMonth() + " " + monthName(day).substring(0, 3);
    }

    /** Such as "Sat 6 Feb". */
    public static String weekdayAndDay(LocalDate day) {
        return weekday(day).substring(0, 3) + " " + day(day);
    }

    /** Such as "Saturday 6 February". */
    public static String inFull(LocalDate day) {
        return weekday(day) + " " + day.getDayOfMonth() + " " + monthName(day);
    }

    /** Such as "2 days 6 hours", to the minute. */
    public static String length(double seconds) {
        int days = (int) (seconds / UtcTime.SECONDS_A_DAY);
        int minutes = (int) (seconds % UtcTime.SECONDS_A_DAY / 60);
        List<String> parts = new ArrayList<>();
        addPart(parts, days, "day");
        addPart(parts, minutes / 60, "hour");
        addPart(parts, minutes % 60, "minute");
        return parts.isEmpty() ? "less than a minute" : String.join(" ", parts);
    }

    private static void addPart(List<String> parts, int count, String unit) {
        if (count > 0) {
            parts.add(NumberFormat.count(count, unit));
        }
    }

    private static String weekday(LocalDate day) {
        return WEEKDAYS.get(day.getDayOfWeek().getValue() - 1);
    }

    private static String monthName(LocalDate day) {
        return MONTHS.get(day.getMonthValue() - 1);
    }
}
