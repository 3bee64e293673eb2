package dev.gemfall.benchmarks;

import dev.gemfall.rules.Levels;
import dev.gemfall.rules.bot.BotStatistics;
import dev.gemfall.rules.bot.DifficultyRater;
import dev.gemfall.rules.bot.strategy.BotStrength;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.match.level.MatchLevelReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** Rates the shipped boards with the greedy bot, prints a line for each, and draws docs/designers/campaign.svg. */
public final class CampaignCurve {
    private static final Path LEVELS = Path.of("../db/content/levels");
    private static final Path PICTURE = Path.of("../docs/designers/campaign.svg");
    private static final int GAMES = 300;

    // In pixels.
    private static final int LEFT = 48;
    private static final int TOP = 36;
    private static final int STEP = 10;
    private static final int HEIGHT = 240;

    private record Rated(MatchLevel level, List<BotStatistics> tallies) {
        static Rated of(Path file) {
            Object document = JsonMapper.shared().readValue(file, Object.class);
            return new Rated(
                    MatchLevelReader.read(document),
                    new DifficultyRater(Levels.read(document)).rate(BotStrength.GREEDY, GAMES, () -> {}));
        }

        BotStatistics by(BotStrength bot) {
            return tallies.stream()
                    .filter(tally -> tally.bot() == bot)
                    .findFirst()
                    .orElseThrow();
        }
    }

    private CampaignCurve() {}

    public static void main(String[] ignored) throws IOException {
        List<Rated> curve;
        try (Stream<Path> files = Files.list(LEVELS)) {
            curve = files.sorted().toList().parallelStream().map(Rated::of).toList();
        }
        print(curve);
        Files.writeString(PICTURE, draw(curve));
    }

    private static void print(List<Rated> curve) {
        for (int i = 0; i < curve.size(); i++) {
            BotStatistics tally = curve.get(i).by(BotStrength.GREEDY);
            System.out.printf(
                    Locale.ROOT,
                    "%2d %-22s %3.0f%% won; limits for 30, 60 and 90%%: %d, %d, %d%n",
                    i + 1,
                    curve.get(i).level().name(),
                    100 * tally.winRate(),
                    tally.limitFor(0.3),
                    tally.limitFor(0.6),
                    tally.limitFor(0.9));
        }
        for (BotStrength bot : BotStrength.values()) {
            double sum =
                    curve.stream().mapToDouble(rated -> rated.by(bot).winRate()).sum();
            System.out.printf(Locale.ROOT, "%s wins %.0f%% in all%n", bot.word(), 100 * sum / curve.size());
        }
    }

    private static String draw(List<Rated> curve) {
        int right = LEFT + STEP * curve.size();
        return """
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" font-family="sans-serif" font-size="12">
                <title>The greedy bot's win rate on each level of the campaign</title>
                <rect width="100%%" height="100%%" fill="#fff"/>
                %s%s%s<text x="%d" y="%d">Wins of the greedy bot in %d games a level. A ring is a level that teaches something.</text>
                </svg>
                """.formatted(
                        right + 12,
                        TOP + HEIGHT + 48,
                        chapters(curve),
                        scale(right),
                        line(curve),
                        LEFT,
                        TOP + HEIGHT + 38,
                        GAMES);
    }

    private static String chapters(List<Rated> curve) {
        StringBuilder svg = new StringBuilder();
        String chapter = null;
        for (int i = 0; i < curve.size(); i++) {
            String next = curve.get(i).level().chapter();
            if (next != null && !next.equals(chapter)) {
                chapter = next;
                int x = LEFT + STEP * i;
                svg.append("""
                        <path d="M%d 8V%d" stroke="#ccc"/><text x="%d" y="20">%s</text><text x="%d" y="%d">%d</text>
                        """.formatted(x, TOP + HEIGHT, x + 5, chapter, x, TOP + HEIGHT + 16, i + 1));
            }
        }
        return svg.toString();
    }

    /** Has a line at each of the bands' edges. */
    private static String scale(int right) {
        StringBuilder svg = new StringBuilder();
        for (int percent : List.of(0, 15, 65, 90, 100)) {
            long y = yOf(percent / 100.0);
            svg.append("""
                    <path d="M%d %dH%d" stroke="#ccc"/><text x="%d" y="%d" text-anchor="end">%d%%</text>
                    """.formatted(LEFT, y, right, LEFT - 6, y + 4, percent));
        }
        return svg.toString();
    }

    private static String line(List<Rated> curve) {
        StringJoiner points = new StringJoiner(" ");
        StringBuilder dots = new StringBuilder();
        for (int i = 0; i < curve.size(); i++) {
            int x = LEFT + STEP * i + STEP / 2;
            long y = yOf(curve.get(i).by(BotStrength.GREEDY).winRate());
            boolean teaches = !curve.get(i).level().presentation().lessons().isEmpty();
            points.add(x + "," + y);
            dots.append("""
                    <circle cx="%d" cy="%d" r="3" fill="%s"/>
                    """.formatted(x, y, teaches ? "#fff" : "#2e7d32"));
        }
        return """
                <g stroke="#2e7d32" stroke-width="1.5" stroke-linejoin="round">
                <polyline points="%s" fill="none"/>
                %s</g>
                """.formatted(points, dots);
    }

    private static long yOf(double winRate) {
        return TOP + Math.round(HEIGHT * (1 - winRate));
    }
}
