package dev.gemfall.client.game.room;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.game.sync.SocketMessage;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.Accepted;
import dev.gemfall.client.shared.board.RemotePlayControls;
import dev.gemfall.client.shared.board.painting.BoardSelection;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.testing.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RoomBoardSyncTest implements RemotePlayControls, RoomBoardSync.Host {
    private final MatchGame game =
            MatchGame.start(MatchLevelReader.read(Trees.parse("{}")), 1, Stakes.REAL, new ArrayList<>());
    private final MatchGame onServer = game.copy();
    private final RoomBoardSync shared = new RoomBoardSync(game, 0, 0, this, this);
    private final List<String> log = new ArrayList<>();
    private Consumer<ApiResponse<Accepted>> answer;
    private boolean busy;
    private int picked = Cell.NONE;

    @Test
    void aMoveIsPlayedOnlyWhenTheServerSendsIt() {
        shared.offer(hint());
        answer.accept(accepted(1));
        assertThat(log).containsExactly("asked after 0");

        takeTurnOf(0);

        assertThat(log).containsExactly("asked after 0", "seat 0 moved");
        assertThat(game.hash()).isEqualTo(onServer.hash());
    }

    @Test
    void aRefusedMoveSlidesBackWithItsReasonAndTakesTheNextAlong() {
        shared.offer(hint());
        shared.offer(hint());
        takeTurnOf(1);

        answer.accept(new ApiResponse<>(422, new JsonValue(Map.of("code", "board_changed")), "", Accepted::new));

        assertThat(log).containsExactly("asked after 0", "seat 1 moved", "slid back", "board_changed");
    }

    @Test
    void aSecondMoveWaitsUntilTheFirstHasShown() {
        shared.offer(hint());
        shared.offer(hint());
        answer.accept(accepted(1));
        assertThat(log).hasSize(1);

        takeTurnOf(0);

        assertThat(log).endsWith("asked after 1");
    }

    @Test
    void movesThatHaveNotShownYetDoNotCountAsSeen() {
        takeTurnOf(1);
        takeTurnOf(2);
        shared.offer(hint());
        assertThat(log).containsExactly("seat 1 moved", "asked after 0");

        busy = false;
        shared.playOn();

        assertThat(log).endsWith("seat 2 moved");
    }

    @Test
    void aPickedGemIsPutDownWhenAnotherPlayerMovesIt() {
        picked = game.level().grid().cellAt(hint().cells().get(0));

        takeTurnOf(1);

        assertThat(picked).isEqualTo(Cell.NONE);
    }

    @Test
    void aBoardThatDiffersFromTheServersOrIsFarBehindIsLoadedAnew() {
        onServer.play(Hints.next(onServer));
        takeTurnOf(1);
        assertThat(log).endsWith("out of step");

        log.clear();
        busy = true;
        IntStream.range(0, 13).forEach(turn -> takeTurnOf(1));
        assertThat(log).containsExactly("out of step");
    }

    private MatchInput hint() {
        return (MatchInput) Hints.next(game);
    }

    private void takeTurnOf(int seat) {
        Input move = Hints.next(onServer);
        onServer.play(move);
        shared.take(List.of(new SocketMessage.Turn(seat, move.toTree())), onServer.hash());
    }

    private static ApiResponse<Accepted> accepted(int sequence) {
        return ApiResponse.ok(new Accepted().sequence(sequence));
    }

    @Override
    public boolean isBusy() {
        return busy;
    }

    @Override
    public boolean rehearse(MatchInput move) {
        return true;
    }

    @Override
    public void slideBack() {
        log.add("slid back");
    }

    @Override
    public void play(IntFunction<MatchInput> input) {
        try {
            game.play(input.apply(Input.NO_TICK));
            busy = true;
        } catch (Refusal refusal) {
            log.add("refused here");
        }
    }

    @Override
    public void setSpeed(double speed) {}

    @Override
    public void propose(int seen, Map<String, Object> input, Consumer<ApiResponse<Accepted>> then) {
        log.add("asked after " + seen);
        answer = then;
    }

    @Override
    public void moved(int seat, MatchInput move) {
        log.add("seat " + seat + " moved");
    }

    @Override
    public void refused(String code) {
        log.add(code);
    }

    @Override
    public void outOfStep() {
        log.add("out of step");
    }

    @Override
    public BoardSelection pointer() {
        return new BoardSelection(picked, Cell.NONE);
    }

    @Override
    public void putDown() {
        picked = Cell.NONE;
    }
}
