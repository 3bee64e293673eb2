package dev.gemfall.client.embed;

import dev.gemfall.client.shared.board.BoardView;
import dev.gemfall.client.shared.board.painting.PieceSpriteNames;
import dev.gemfall.client.shared.gamepad.GamepadReader;
import dev.gemfall.client.shared.platform.CustomElement;
import dev.gemfall.client.shared.platform.CustomElementHost;
import dev.gemfall.client.shared.platform.HostPage;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.client.shared.skin.Skin;
import dev.gemfall.client.shared.skin.SoundPlayer;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.client.shared.skin.Translations;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.match.board.PackedThing;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The boards in a page, which share one player. */
public final class EmbeddedBoardRegistry {
    private static final String NAME = "match-board";

    private final Platform platform;
    private final Skin skin;
    private final Translations messages;

    /** The one that had the focus last comes first. */
    private final List<MatchBoardElement> inPage = new ArrayList<>();

    private EmbeddedBoardRegistry(Platform platform, JsonValue bundle) {
        this.platform = platform;
        skin = new Skin(bundle.child(EmbeddedFileBundle.MANIFEST));
        messages = new Translations(
                bundle.child(EmbeddedFileBundle.WORDS), platform.page().numberRules("en"));
    }

    /** Defines {@code <match-board>}, from what {@link EmbeddedFileBundle} gave. */
    public static void install(HostPage host, JsonValue bundle) {
        Platform platform = host.platform();
        EmbeddedBoardRegistry boards = new EmbeddedBoardRegistry(platform, bundle);
        if (!host.isSupported()) {
            host.defineNotice(NAME, boards.messages.text("browser.tooOld"));
            return;
        }
        List<String> attributes = new ArrayList<>();
        LevelAttribute.ALL.forEach(property -> attributes.addAll(property.attributes()));
        List<String> keys = Lists.map(LevelAttribute.ALL, LevelAttribute::key);
        host.addBoldFont("Gemfall Round", bundle.text(EmbeddedFileBundle.FONT));
        host.define(new CustomElement.Definition(
                NAME,
                attributes,
                keys,
                MatchBoardElement.READINGS,
                MatchBoardElement.METHODS,
                bundle.text(EmbeddedFileBundle.STYLE),
                boards::make));
        host.onStrayKey(code -> boards.offer(view -> view.key(code)));
        GamepadReader gamepad = new GamepadReader(
                platform.timers(),
                platform.page()::gamepadButtons,
                control -> boards.offer(view -> view.control(control)));
        platform.page().onGamepadConnected(gamepad::connected);
        gamepad.connected();
    }

    void add(MatchBoardElement board) {
        inPage.add(board);
    }

    void remove(MatchBoardElement board) {
        inPage.remove(board);
    }

    void prefer(MatchBoardElement board) {
        if (inPage.remove(board)) {
            inPage.add(0, board);
        }
    }

    /** Gives one board the player's input, and takes it from all others. */
    void focus(MatchBoardElement chosen) {
        inPage.forEach(board -> board.setControllable(board.equals(chosen)));
        chosen.setControllable(true);
        chosen.view().focus();
    }

    private MatchBoardElement make(CustomElementHost tag) {
        SoundPlayer sounds = new SoundPlayer(skin, platform);
        sounds.takePaths();
        Theme theme = new Theme(skin, messages, sounds, platform.page());
        theme.preload(List.of(PieceSpriteNames.of(PackedThing.gem(0))), loaded -> {
            if (!loaded) {
                tag.complain("The gems cannot be drawn. The page's Content-Security-Policy needs img-src data:.");
            }
        });
        return new MatchBoardElement(tag, this, platform, theme);
    }

    /** Hands an input that was aimed at no element to the first board that is controllable. */
    private boolean offer(Predicate<BoardView> input) {
        MatchBoardElement board = Lists.first(inPage, MatchBoardElement::isControllable);
        return board != null && input.test(board.view());
    }
}
