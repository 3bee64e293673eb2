package dev.gemfall.server.browser;

import com.microsoft.playwright.Browser;
import dev.gemfall.server.testing.TestServer;
import java.time.Duration;
import org.junit.jupiter.api.Test;

@BrowserTest
class AdminBackupsIT {
    @Test
    void anAdminMakesABackupAndLaterSeesHowOldItIs(Browser browser, TestServer server) {
        try (Visitor admin = Visitor.atDesktop(browser, server.address()).signedInAs(server.admin())) {
            admin.page.navigate("/admin#/backups");
            admin.sees(".latest").hasText("There is no backup yet.");
            admin.inspect("admin-backups-none");

            admin.page.click("text=Back up now");
            admin.sees("tbody tr").containsText("By an admin");

            server.passTime(Duration.ofHours(3));
            admin.page.reload();
            admin.sees(".latest").hasText("The latest backup is 3 hours old.");
            admin.inspect("admin-backups");
            admin.page.setViewportSize(360, 640);
            admin.inspect("admin-backups-phone");
        }
    }
}
