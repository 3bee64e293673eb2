package dev.gemfall.client.embed;

import dev.gemfall.client.control.Gamepad;
import dev.gemfall.client.match.BoardView;
import dev.gemfall.client.match.Looks;
import dev.gemfall.client.platform.CustomElement;
import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.HostPage;
import dev.gemfall.client.platform.Platform;
import dev.gemfall.client.platform.Tag;
import dev.gemfall.client.skin.Messages;
import dev.gemfall.client.skin.Skin;
import dev.gemfall.client.skin.Sounds;
import dev.gemfall.client.skin.Theme;
import dev.gemfall.rules.match.board.Thing;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The boards in a page, which share one player. */
public final class Boards {
    private static final String NAME = "match-board";

    private final Platform platform;
    private final Skin skin;
    private final Messages messages;

    /** The one that had the focus last comes first. */
    private final List<MatchBoard> inPage = new ArrayList<>();

    private Boards(Platform platform, Doc bundle) {
        this.platform = platform;
        skin = new Skin(bundle.child(Bundle.MANIFEST));
        messages = new Messages(bundle.child(Bundle.WORDS));
    }

    /** Defines {@code <match-board>}, from what {@link Bundle} gave. */
    public static void install(HostPage host, Doc bundle) {
        Platform platform = host.platform();
        Boards boards = new Boards(platform, bundle);
        if (!host.isSupported()) {
            host.defineNotice(NAME, boards.messages.text("browser.tooOld"));
            return;
        }
        List<String> attributes = new ArrayList<>();
        List<String> keys = new ArrayList<>();
        for (Property property : Property.ALL) {
            attributes.addAll(property.attributes());
            keys.add(property.key());
        }
        host.addBoldFont("Gemfall Round", bundle.text(Bundle.FONT));
        host.define(new CustomElement.Definition(
                NAME,
                attributes,
                keys,
                MatchBoard.READINGS,
                MatchBoard.METHODS,
                bundle.text(Bundle.STYLE),
                boards::make));
        host.onStrayKey(code -> boards.offer(view -> view.key(code)));
        Gamepad gamepad = new Gamepad(
                platform.timers(),
                platform.page()::gamepadButtons,
                control -> boards.offer(view -> view.control(control)));
        platform.page().onGamepadConnected(gamepad::connected);
        gamepad.connected();
    }

    void add(MatchBoard board) {
        inPage.add(board);
    }

    void remove(MatchBoard board) {
        inPage.remove(board);
    }

    void prefer(MatchBoard board) {
        if (inPage.remove(board)) {
            inPage.add(0, board);
        }
    }

    /** Gives one board the player's input, and takes it from all others. */
    void focus(MatchBoard chosen) {
        inPage.forEach(board -> board.setControllable(board.equals(chosen)));
        chosen.setControllable(true);
        chosen.view().focus();
    }

    private MatchBoard make(Tag tag) {
        Sounds sounds = new Sounds(skin, platform);
        sounds.takePaths();
        Theme theme = new Theme(skin, messages, sounds, platform.page());
        theme.preload(List.of(Looks.of(Thing.gem(0))), loaded -> {
            if (!loaded) {
                tag.complain("The gems cannot be drawn. The page's Content-Security-Policy needs img-src data:.");
            }
        });
        return new MatchBoard(tag, this, platform, theme);
    }

    /** Hands an input that was aimed at no element to the first board that is controllable. */
    private boolean offer(Predicate<BoardView> input) {
        for (MatchBoard board : inPage) {
            if (board.isControllable()) {
                return input.test(board.view());
            }
        }
        return false;
    }
}
