package dev.gemfall.client.game.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.shared.platform.OfflineInstallation;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClientUpdatesTest implements OfflineInstallation {
    private final FakePlatform fake = new FakePlatform();
    private final List<String> done = new ArrayList<>();
    private Runnable installed;
    private Runnable replaced;
    private final ClientUpdates updates = newPage();

    @Override
    public void keep() {
        done.add("keep");
    }

    @Override
    public void onInstalled(Runnable listener) {
        installed = listener;
    }

    @Override
    public void setAtRest(boolean atRest) {}

    @Override
    public void update() {
        done.add("update");
    }

    @Override
    public void onReplaced(Runnable listener) {
        replaced = listener;
    }

    @Test
    void installingTheAppCopiesTheClientAndPlayingTriesAgainNowAndThen() {
        assertThat(done).isEmpty();
        installed.run();
        updates.keep();
        assertThat(done).containsExactly("keep");

        fake.pass(30);
        updates.keep();
        assertThat(done).containsExactly("keep", "keep");
    }

    @Test
    void aTabThatBeganAGameJustAsTheReleaseChangedReloadsOnlyAfterIt() {
        updates.setAtRest(true);
        updates.setAtRest(false);
        replaced.run();
        assertThat(done).containsExactly("update");

        updates.setAtRest(true);
        assertThat(done).containsExactly("update", "reload");
    }

    @Test
    void aNewReleaseIsAnnouncedOnce() {
        updates.setAtRest(true);
        replaced.run();
        newPage();
        newPage();

        assertThat(done).containsExactly("update", "reload", "announce");
    }

    private ClientUpdates newPage() {
        ClientUpdates page = new ClientUpdates(this, fake.platform(), () -> done.add("reload"));
        page.start(() -> done.add("announce"));
        return page;
    }
}
