package dev.gemfall.client.game.screen.board;

import dev.gemfall.client.game.api.Reply;
import dev.gemfall.client.game.room.RoomBoardSync;
import dev.gemfall.client.game.room.RoomPresence;
import dev.gemfall.client.game.screen.play.GamePanels;
import dev.gemfall.client.game.screen.play.OpenedGame;
import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.game.sync.SharedGameFeed;
import dev.gemfall.client.shared.board.BoardView;
import dev.gemfall.client.shared.board.painting.BoardSelection;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Position;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** In co-op the server orders all moves. This joins a board and the list of its players to their room. */
final class RoomMoveSender implements MoveSender, SharedGameFeed.Listener, RoomBoardSync.Host {
    private final App app;
    private final BoardView board;
    private final GamePanels panels;
    private final Consumer<String> say;
    private final RoomPresence company;
    private final RoomPlayerList list;
    private final RoomBoardSync shared;
    private final SharedGameFeed feed;

    /** {@code say} shows a line beside the board. */
    RoomMoveSender(
            App app,
            OpenedGame visit,
            Element screen,
            MatchGame game,
            BoardView board,
            GamePanels panels,
            Consumer<String> say) {
        this.app = app;
        this.board = board;
        this.panels = panels;
        this.say = say;
        int sequence = visit.stored().whole("sequence");
        company = new RoomPresence(game.level().grid(), visit.stored().whole("seat"), app.platform.timers());
        company.seat(visit.stored().children("players"));
        list = new RoomPlayerList(app, screen, panels::invite);
        shared = new RoomBoardSync(game, sequence, visit.stored().whole("seat"), board, this);
        feed = new SharedGameFeed(app.platform, visit.id(), null, sequence, this);
        // From now on each heartbeat tells the others that this player is here.
        feed.point(null, null);
        app.navigator.inviteThroughAddress(visit.id(), visit.stored().text("room"));
        keepShowingCompany();
        if (company.mates().size() == 1 && visit.isFresh()) {
            say.accept(app.text("room.waiting"));
        }
    }

    @Override
    public boolean takes(MatchInput move) {
        // Without a connection it waits for one, and the server then judges whether it still fits.
        say.accept("");
        shared.offer(move);
        return true;
    }

    @Override
    public void pointed(BoardSelection pointer) {
        feed.point(positionOf(pointer.picked()), positionOf(pointer.cursor()));
    }

    @Override
    public void stilled() {
        shared.playOn();
    }

    @Override
    public void spend(MatchInput input, Map<String, Object> sent, Consumer<Boolean> then) {
        shared.propose(sent, then);
    }

    @Override
    public void close() {
        feed.close();
        app.connection.forget();
    }

    @Override
    public void updated(JsonValue update) {
        List<RoomPresence.Mate> before = company.mates();
        company.seat(update.children("players"));
        for (RoomPresence.Mate mate : before) {
            if (!company.mates().contains(mate)) {
                say.accept(app.text("room.left", mate.name));
            }
        }
        for (RoomPresence.Mate mate : company.mates()) {
            if (!before.contains(mate)) {
                say.accept(app.text("room.joined", mate.name));
                panels.stopInviting();
                pointed(board.pointer());
            }
        }
        showCompany();
        String status = update.child("state").text("status");
        boolean finished = status.equals(Status.WON.word()) || status.equals(Status.ENDED.word());
        if (company.hasMe() && (update.flag("open") || finished)) {
            shared.take(update);
        } else {
            // The player has left, here or in another window.
            app.navigator.beginLoading();
            app.toMap();
        }
    }

    @Override
    public void pointed(JsonValue pointer) {
        company.pointed(pointer);
        showCompany();
    }

    @Override
    public void connectionChanged(boolean online) {
        app.connection.show(online, online ? "room.online" : "room.offline");
    }

    @Override
    public void ended(String code) {
        outOfStep();
    }

    @Override
    public void propose(int seen, Map<String, Object> input, Consumer<Reply> then) {
        feed.propose(seen, input, then);
    }

    @Override
    public void moved(int seat, MatchInput move) {
        company.moved(seat, move);
        showCompany();
        app.later(RoomPresence.TRACE_SECONDS, this::showCompany);
    }

    @Override
    public void refused(Reply refusal) {
        String words = "overruled." + refusal.code();
        String reason = app.text(app.theme.messages().has(words) ? words : "room.refused");
        if (panels.isOpen()) {
            app.notices.showBriefly(reason);
        } else {
            say.accept(reason);
        }
        app.theme.sounds().play("noMatch");
    }

    @Override
    public void outOfStep() {
        app.navigator.refresh();
    }

    /** Players who fall silent must come to show as away. */
    private void keepShowingCompany() {
        showCompany();
        app.later(SharedGameFeed.HEARTBEAT_SECONDS, this::keepShowingCompany);
    }

    private void showCompany() {
        list.show(company.mates());
        board.setMarks(company.marks());
    }

    private static @Nullable Position positionOf(int cell) {
        return cell == Cell.NONE ? null : Position.of(cell);
    }
}
