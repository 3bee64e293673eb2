package dev.gemfall.client.admin.form;

import java.time.DateTimeException;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** A moment, to the second, as the calendar enters and shows it: in UTC, whatever the browser's time zone is. */
public record UtcTime(LocalDate day, int second) implements Comparable<UtcTime> {
    public static final int SECONDS_A_DAY = 86_400;

    private static final int MINUTE_ENDS = "2027-01-01T12:00".length();
    private static final int OFFSET_LENGTH = "+01:00".length();

    public static UtcTime startOf(LocalDate day) {
        return new UtcTime(day, 0);
    }

    public static UtcTime ofEpochSecond(double seconds) {
        double days = Math.floor(seconds / SECONDS_A_DAY);
        return new UtcTime(LocalDate.ofEpochDay((long) days), (int) (seconds - days * SECONDS_A_DAY));
    }

    /** Reads an ISO 8601 instant, or the value of a {@code datetime-local} field. Null if it is neither. */
    public static @Nullable UtcTime parse(@Nullable Object value) {
        if (!(value instanceof String text) || text.length() < MINUTE_ENDS || text.charAt(4) != '-') {
            return null;
        }
        try {
            LocalDate day = LocalDate.of(digits(text, 0, 4), digits(text, 5, 2), digits(text, 8, 2));
            int seconds = text.startsWith(":", MINUTE_ENDS) ? digits(text, MINUTE_ENDS + 1, 2) : 0;
            return startOf(day).plusSeconds(hoursAndMinutes(text, 11) + seconds - offset(text));
        } catch (DateTimeException | NumberFormatException | IndexOutOfBoundsException unreadable) {
            return null;
        }
    }

    /** An instant in words, or as it is if it cannot be read. */
    public static String describe(String instant) {
        UtcTime time = parse(instant);
        return time == null ? instant : time.words() + " UTC";
    }

    public UtcTime plusSeconds(double seconds) {
        return ofEpochSecond(epochSecond() + seconds);
    }

    public double secondsUntil(UtcTime other) {
        return other.epochSecond() - epochSecond();
    }

    public boolean isBefore(UtcTime other) {
        return compareTo(other) < 0;
    }

    @Override
    public int compareTo(UtcTime other) {
        return Double.compare(epochSecond(), other.epochSecond());
    }

    /** As the API takes it. */
    public String instant() {
        return fieldValue() + ":" + twoDigits(second % 60) + "Z";
    }

    /** As a {@code datetime-local} field holds it. */
    public String fieldValue() {
        return day + "T" + clock();
    }

    /** Such as "09:30". */
    public String clock() {
        return twoDigits(second / 3600) + ":" + twoDigits(second / 60 % 60);
    }

    /** Such as "Sat 6 Feb 2027, 09:30". */
    public String words() {
        return DateFormat.weekdayAndDay(day) + " " + day.getYear() + ", " + clock();
    }

    private double epochSecond() {
        return (double) day.toEpochDay() * SECONDS_A_DAY + second;
    }

    private static int offset(String text) {
        int start = text.length() - OFFSET_LENGTH;
        if (start < MINUTE_ENDS || "+-".indexOf(text.charAt(start)) < 0) {
            return 0;
        }
        return (text.charAt(start) == '-' ? -1 : 1) * hoursAndMinutes(text, start + 1);
    }

    private static int hoursAndMinutes(String text, int start) {
        return digits(text, start, 2) * 3600 + digits(text, start + 3, 2) * 60;
    }

    private static int digits(String text, int start, int count) {
        return Integer.parseInt(text.substring(start, start + count));
    }

    private static String twoDigits(int number) {
        return (number < 10 ? "0" : "") + number;
    }
}
