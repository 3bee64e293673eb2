package dev.gemfall.client.game.loading;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.mode.GameMode;
import dev.gemfall.client.game.mode.GameModes;
import dev.gemfall.client.game.mode.OpenedGame;
import dev.gemfall.client.game.screen.board.BoardMode;
import dev.gemfall.client.game.screen.map.LevelCard;
import dev.gemfall.client.game.screen.map.LevelPanels;
import dev.gemfall.client.game.screen.map.MapData;
import dev.gemfall.client.game.screen.map.MapPanels;
import dev.gemfall.client.game.screen.map.MapScreen;
import dev.gemfall.client.game.screen.map.RecoveryCodePanel;
import dev.gemfall.client.game.screen.map.StartingBonusPicker;
import dev.gemfall.client.game.screen.panel.SettingsPanel;
import dev.gemfall.client.game.screen.panel.SharePanel;
import dev.gemfall.client.game.screen.play.ExtraOffer;
import dev.gemfall.client.game.screen.play.GameExits;
import dev.gemfall.client.game.screen.play.GamePanels;
import dev.gemfall.client.game.screen.play.PausePanel;
import dev.gemfall.client.game.screen.play.ResultFetcher;
import dev.gemfall.client.game.screen.play.ResultPanel;
import dev.gemfall.client.game.screen.pool.PoolMode;
import dev.gemfall.client.game.screen.replay.OpenedReplay;
import dev.gemfall.client.game.screen.replay.ReplayScreen;
import dev.gemfall.client.game.shell.AccidentalPressGuard;
import dev.gemfall.client.game.shell.ChapterScenery;
import dev.gemfall.client.game.shell.ChosenBonuses;
import dev.gemfall.client.game.shell.ClientUpdates;
import dev.gemfall.client.game.shell.ConnectionStatus;
import dev.gemfall.client.game.shell.CurrentMode;
import dev.gemfall.client.game.shell.GameLauncher;
import dev.gemfall.client.game.shell.KeyAndGamepadRouter;
import dev.gemfall.client.game.shell.Navigator;
import dev.gemfall.client.game.shell.NoticeBar;
import dev.gemfall.client.game.shell.OrderListener;
import dev.gemfall.client.game.shell.PanelHost;
import dev.gemfall.client.game.shell.PartLibrary;
import dev.gemfall.client.game.shell.PartViews;
import dev.gemfall.client.game.shell.PendingRecoveryCode;
import dev.gemfall.client.game.shell.PlayerChangeReloader;
import dev.gemfall.client.game.shell.RequestFailures;
import dev.gemfall.client.game.shell.RoomActions;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Screen;
import dev.gemfall.client.game.shell.SkinUpdater;
import dev.gemfall.client.game.shell.TextVariants;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.shell.UnlimitedLives;
import dev.gemfall.client.game.sync.InputOutbox;
import dev.gemfall.client.game.sync.OfflineGameStore;
import dev.gemfall.client.game.widget.NameReporter;
import dev.gemfall.client.game.widget.PageLinks;
import dev.gemfall.client.shared.api.model.Problem;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.LinkSharing;
import dev.gemfall.client.shared.platform.OfflineInstallation;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.client.shared.platform.WebPage;
import dev.gemfall.client.shared.skin.MessageFile;
import dev.gemfall.client.shared.skin.MusicPlayer;
import dev.gemfall.client.shared.skin.Skin;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.client.shared.util.CallbackGuard;
import dev.gemfall.rules.match.level.MatchLevel;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Builds the parts of the players' client and joins them. Only the start-up code knows it. */
final class GameClient implements Navigator.Host {
    private final Platform platform;
    private final PlayerApi api;
    private final Ui ui;
    private final AccidentalPressGuard pressGuard;
    private final Navigator navigator;
    private final OfflineGameStore offlineGames;
    private final PendingRecoveryCode recoveryCode;
    private final PlayerChangeReloader playerSwitch;
    private final RequestFailures failures;
    private final ClientUpdates updates;
    private final ConnectionStatus connection;
    private final InputOutbox outbox;
    private final GameLauncher games;
    private final RoomActions rooms;
    private final SkinUpdater skinUpdater;
    private final PartViews parts;
    private final SettingsPanel settings;
    private final SharePanel share;
    private final GameModes modes;
    private final RouteLoader loader;

    GameClient(
            Platform platform,
            LinkSharing sharing,
            OfflineInstallation installation,
            PartLibrary library,
            PlayerApi api,
            Theme theme,
            List<MessageFile.Language> languages) {
        this.platform = platform;
        this.api = api;
        ui = new Ui(
                theme,
                platform.timers(),
                new CallbackGuard(),
                new NoticeBar(platform),
                new TextVariants(platform.storage()));
        pressGuard = new AccidentalPressGuard(platform.timers());
        navigator = new Navigator(platform, ui.scope(), new PanelHost(ui, pressGuard::holdCostlyIn), this);
        offlineGames = new OfflineGameStore(platform);
        recoveryCode = new PendingRecoveryCode(platform.storage());
        playerSwitch = new PlayerChangeReloader(navigator, offlineGames, recoveryCode);
        updates = new ClientUpdates(installation, platform, platform.page()::reload);
        var currentMode = new CurrentMode(platform.storage());
        failures = new RequestFailures(ui, navigator, offlineGames, currentMode);
        connection = new ConnectionStatus(ui, api, navigator);
        outbox = new InputOutbox(platform, api, connection);
        games = new GameLauncher(api, navigator, failures, outbox, new ChosenBonuses(platform.storage()));
        rooms = new RoomActions(api, navigator, failures, games);
        skinUpdater = new SkinUpdater(ui, api, navigator);
        parts = new PartViews(ui, platform.json(), api, navigator, pressGuard, skinUpdater, playerSwitch, library);
        settings = new SettingsPanel(
                ui, platform.storage(), new MusicPlayer(theme.skin(), platform), new PageLinks(ui, api), languages);
        share = new SharePanel(ui, api, failures, sharing);
        modes = new GameModes(buildModes(), currentMode);
        loader = buildLoader();
    }

    private List<GameMode> buildModes() {
        var exits = new GameExits(failures, api, navigator, games, rooms);
        var fetcher = new ResultFetcher(ui, api, outbox);
        var extra = new ExtraOffer(ui, connection, pressGuard, fetcher);
        var results = new ResultPanel(ui, navigator, connection, exits, fetcher, extra, parts);
        var pause = new PausePanel(ui, navigator, connection, exits, settings, share);
        Function<OpenedGame, GamePanels> panels =
                opened -> new GamePanels(ui, navigator, connection, pause, this::openShop, results, opened);
        return List.of(
                new BoardMode(ui, platform, navigator, connection, outbox, nameReporter(), panels),
                new PoolMode(ui, platform, outbox, panels));
    }

    private NameReporter nameReporter() {
        return new NameReporter(ui, api, ui.notices()::showBriefly);
    }

    private RouteLoader buildLoader() {
        var pictures = new GamePictures(ui, navigator, failures);
        var screens = new GameScreenLoader(navigator, failures, outbox, modes, pictures);
        var openGames = new OpenGameLoader(ui, api, navigator, failures, offlineGames, connection, screens);
        var tests = new TestPlayLoader(ui, platform, api, failures, screens);
        var freePlay = new FreePlayLoader(ui, platform, navigator, pictures, modes.named(MatchLevel.MODE));
        Function<OpenedReplay, Screen> replay =
                opened -> new ReplayScreen(ui, platform, navigator, failures, share, nameReporter(), opened);
        var replays = new ReplayLoader(api, failures, modes, pictures, replay);

        Supplier<Screen> title =
                () -> new TitleScreen(ui, api, navigator, failures, parts, settings.pages(), games::welcome);
        return new RouteLoader(
                api,
                navigator,
                failures,
                games,
                modes,
                skinUpdater,
                parts,
                freePlay,
                openGames,
                tests,
                replays,
                title,
                buildMap());
    }

    private Function<MapData, Screen> buildMap() {
        var cards = new LevelCard(ui, navigator, modes, games, rooms, new StartingBonusPicker(ui, api, navigator));
        var levels = new LevelPanels(ui, api, navigator, failures, cards);
        var panels = new MapPanels(ui, navigator, levels, settings, parts);
        var codePanel = new RecoveryCodePanel(ui, navigator, recoveryCode);
        return data -> new MapScreen(ui, api, navigator, modes, codePanel, panels, data);
    }

    private Element openShop(Consumer<Profile> restocked) {
        return parts.panel(PartViews.View.ofEvents("shop", "in-game"), "shop", restocked);
    }

    private void showBan(Problem ban) {
        navigator.beginLoading();
        String problem = platform.json().write(ban.json().members());
        parts.showScreen(PartViews.View.ofAccount("banned", problem), failures::showPicturesMissing);
    }

    void start() {
        WebPage page = platform.page();
        Skin skin = ui.theme().skin();
        settings.music().keepPlaying();
        settings.applyMotion();
        ui.theme().applyToPage();
        ChapterScenery.showBackdrop(ui.theme(), "");
        api.onBanned(this::showBan);
        api.onIdentified(offlineGames::keepOnlyOf);
        var unlimitedLives = new UnlimitedLives(page.body(), platform.timers(), api);
        var orders = new OrderListener(ui, api, navigator, outbox, parts);
        api.onPlayerLoaded(me -> {
            unlimitedLives.follow(me);
            orders.follow(me);
        });
        orders.start();
        page.onVisibilityChange(unlimitedLives::checkAgain);
        updates.start(() -> ui.notices().showBriefly(ui.text("notice.updated")));
        KeyAndGamepadRouter.connect(platform, navigator, pressGuard, () -> {
            if (navigator.isInGame()) {
                updates.keep();
            }
        });
        page.onVisibilityChange(this::moved);
        page.onVisibilityChange(navigator::visibilityChanged);
        page.onRouteChange(navigator::follow);
        // A panel must be able to say that the connection has gone, and to be closed.
        page.preload(List.of(skin.spriteUrl("icon-close"), skin.spriteUrl("cloud-off")), loaded -> {});
        navigator.follow();
    }

    @Override
    public void load(Route route) {
        loader.load(route);
    }

    @Override
    public Route map() {
        return modes.current().map();
    }

    /** Allows an update unless something would be lost, such as a half-filled form or a recovery code. */
    @Override
    public void moved() {
        boolean bare = navigator.route().equals(Route.HOME) || navigator.route().isBareMap();
        updates.setAtRest(!recoveryCode.isWaiting() && (navigator.showsError() || (bare && !navigator.isLoading())));
    }
}
