package dev.gemfall.server.backoffice.statistics;

import dev.gemfall.server.core.web.access.Needs;
import dev.gemfall.server.core.web.access.Permission;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.request.ApiPaths;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Clock;
import java.time.LocalDate;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Admin")
@RestController
@RequestMapping(ApiPaths.ADMIN)
@Needs(Permission.SEE_FIGURES)
record DashboardController(DashboardReader dashboard, CsvDownloads csv, Clock clock) {
    private static final String TABLES = "days, games, coins, sales or events";

    @Operation(summary = "Players, their return, games, coins, sales and events over a range of days")
    @GetMapping("/dashboard")
    Dashboard showDashboard(@ParameterObject AskedDays days) {
        return dashboard.read(days.rangeOn(LocalDate.now(clock)));
    }

    @Operation(summary = "One of the dashboard's tables as CSV")
    @AnswersCsv
    @GetMapping("/dashboard.csv")
    ResponseEntity<byte[]> downloadDashboard(
            @Parameter(description = TABLES) @RequestParam(defaultValue = "days") String table,
            @ParameterObject AskedDays days) {
        DayRange range = days.rangeOn(LocalDate.now(clock));
        String name = table + "-" + range.from() + "-to-" + range.until();
        return switch (table) {
            case "days" -> csv.of(name, Dashboard.DayFigures.class, dashboard.days(range));
            case "games" -> csv.of(name, Dashboard.GamesOfKind.class, dashboard.games(range));
            case "coins" -> csv.of(name, Dashboard.CoinFlow.class, dashboard.coins(range));
            case "sales" -> csv.of(name, Dashboard.ItemSales.class, dashboard.sales(range));
            case "events" -> csv.of(name, Dashboard.EventPlayers.class, dashboard.events(range));
            default -> throw Problem.invalid("table", "must be " + TABLES + ".");
        };
    }
}
