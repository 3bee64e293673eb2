package dev.gemfall.client.game.loading;

import dev.gemfall.client.game.api.GameKinds;
import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.mode.OpenedGame;
import dev.gemfall.client.game.shell.RequestFailures;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.TestPlayAddress;
import dev.gemfall.client.shared.api.model.GameView;
import dev.gemfall.client.shared.api.model.LevelDetail;
import dev.gemfall.client.shared.api.model.NewTestPlay;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.api.model.TestPlay;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.rules.match.booster.Booster;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Opens an admin's test of a level. The server deals the game, and hears nothing of how it goes. */
record TestPlayLoader(Ui ui, Platform platform, PlayerApi api, RequestFailures failures, GameScreenLoader screens) {
    /** Of each booster, and none of them the admin's own. */
    private static final int BOOSTERS = 99;

    void load(String id) {
        Consumer<ApiResponse<TestPlay>> usual = failures.orErrorScreen(dealt -> open(id, dealt));
        api.fetch(AdminRoutes.dealTestPlay(requestFor(id)), ui.scope().whileHere(answer -> {
            switch (answer.code()) {
                case "not_signed_in" -> failures.showRefusal("admin_only");
                case "bad_level" -> failures.showRefusal("level_has_faults");
                default -> usual.accept(answer);
            }
        }));
    }

    private NewTestPlay requestFor(String id) {
        String level = TestPlayAddress.levelOf(id);
        boolean edited = id.startsWith(TestPlayAddress.EDITED);
        var kept = new NewTestPlay(platform.json().read(platform.storage().get(TestPlayAddress.EDITED_KEY)));
        return edited && kept.id().equals(level)
                ? kept
                : new NewTestPlay().id(level).draft(edited);
    }

    private void open(String id, TestPlay dealt) {
        Map<String, Object> boosters = new HashMap<>();
        for (Booster booster : Booster.values()) {
            boosters.put(booster.word(), BOOSTERS);
        }
        Integer number = dealt.number();
        ui.notices().showBriefly(ui.text("notice.test"));
        screens.open(new OpenedGame(
                new GameView(dealt.json()).id(id).kind(GameKinds.TEST).open(true),
                new LevelDetail().number(number == null ? 0 : number),
                new Profile().boosters(new JsonValue(boosters))));
    }
}
