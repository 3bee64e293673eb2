package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.game.Refusal.Reason;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.KindCatalogue;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.booster.Booster;
import dev.gemfall.rules.match.booster.StartingBonus;
import dev.gemfall.rules.match.engine.MatchListener.Laying;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.rules.match.level.Goal;
import dev.gemfall.rules.match.level.MatchLevel;
import java.util.Arrays;

/**
 * The order in which things happen, from an input to the board at rest. Everything that plays a board goes through it.
 * A method that throws {@link Refusal} has changed and reported nothing.
 */
public final class MoveResolver {
    private final MatchState state;
    private final MatchLevel level;
    private final Board board;
    private final MatchListenerHolder reporter = new MatchListenerHolder();
    private final MatchFinder matches;
    private final MoveFinder moves;
    private final GemDealer dealer;
    private final EngineActions table;
    private final Cascade cascade;
    private final WinFinale finale;
    private final CellSet cells = new CellSet();
    private boolean drawn;

    public MoveResolver(MatchState state) {
        this.state = state;
        level = state.level;
        board = state.board;
        GemPairs pairs = new GemPairs(board);
        matches = new MatchFinder(state, pairs);
        moves = new MoveFinder(level, board, pairs);
        dealer = new GemDealer(state, matches, moves);
        table = new EngineActions(state, reporter);
        cascade = new Cascade(state, table, matches, dealer, reporter);
        finale = new WinFinale(state, table, cascade, reporter);
    }

    public void reportTo(MatchListener listener) {
        reporter.listener = listener;
    }

    /** Sets the play clock for the input that follows. */
    public void setTick(int tick) {
        state.limit.setTick(tick);
    }

    /** From now on a win has a finale in any level, and spare moves earn stars by themselves. */
    public void rewardSpareMoves() {
        state.rewardsSpareMoves = true;
    }

    /** Has one input take its chance from a draw. The game's generator then goes on from there. */
    public void withDraw(int draw, Runnable input) {
        int before = state.rng.state();
        boolean rewarded = state.rewardsSpareMoves;
        state.rng.reseed(draw);
        state.rewardsSpareMoves = true;
        drawn = true;
        try {
            input.run();
        } catch (Refusal refusal) {
            state.rng.restore(before);
            state.rewardsSpareMoves = rewarded;
            throw refusal;
        } finally {
            drawn = false;
        }
    }

    public void start(int seed) {
        state.rng.reseed(level.seed() == 0 ? seed : level.seed());
        state.score = level.saved().score();
        for (Goal count : level.saved().cleared()) {
            state.cleared[count.counter()] = count.amount();
        }
        setUp(level.saved().swaps(), level.rules().deal(), Laying.START);
    }

    /** Starts over with a fresh deal, even on a painted board. */
    public void restart() {
        if (level.seed() != 0) {
            state.rng.reseed(level.seed());
        }
        state.score = 0;
        Arrays.fill(state.cleared, 0);
        setUp(0, true, Laying.RESTART);
    }

    /** The clock does not go back. */
    public void rewindTo(MatchState earlier) {
        int tick = state.limit.tick();
        state.setTo(earlier);
        setTick(tick);
        reporter.listener.laid(Laying.REWIND, board);
        reporter.listener.rested(state.chain, state.status);
    }

    /** Takes up another game's position, but not its future: the gems to come are drawn from this seed. */
    public void imagine(MatchState position, int seed) {
        state.setTo(position);
        state.rng.reseed(seed);
        state.refillsUnknown = false;
    }

    /** As {@link #imagine}, but the gems that enter match nothing, so that only what is in sight plays a part. */
    public void imagineWithoutRefills(MatchState position, int seed) {
        imagine(position, seed);
        state.refillsUnknown = true;
    }

    /** Lets the chain of a listed move run in an imagined position. Nothing is spent, judged or shuffled. */
    public void tryOut(int move) {
        makeListed(move);
        cascade.runMove(Move.from(move), Move.to(move));
    }

    /** As {@link #tryOut}, but stops before anything falls, which is most of the work. */
    public void glanceAt(int move) {
        makeListed(move);
        cascade.strikeFirst(Move.from(move), Move.to(move));
    }

    /** Writes the moves worth making into an array of {@link Move#MOST}, and counts them. All are legal. */
    public int listMoves(int[] found) {
        if (state.status != Status.PLAYING) {
            return 0;
        }
        int count = moves.listMoves(found);
        return count > 0 || level.rules().onlyMatchingSwaps() ? count : moves.listAllSwaps(found);
    }

    /** Makes a {@link Move}: a swap or a tap. */
    public void move(int move) {
        swapOrTap(move);
        state.limit.spendMove();
        table.beginMove();
        cascade.runMove(Move.from(move), Move.to(move));
        cascade.endMove();
        occupy(!Move.isTap(move));
        comeToRest();
    }

    /** Uses a booster that is aimed, at a cell or a hole. */
    public void blast(Booster booster, int origin) {
        cells.clear();
        if (!table.hits.wouldHitAny(booster.addArea(level.grid(), origin, cells))) {
            throw new Refusal(Reason.NO_EFFECT, "The " + booster.word() + " would hit nothing there.");
        }
        cascade.runBlast(booster.word(), origin, cells);
        occupy(false);
        comeToRest();
    }

    public boolean hasPlainGem() {
        return !board.addPlainGems(table.scratch()).isEmpty();
    }

    /** Puts a bonus in the place of a plain gem, of which there must be one. */
    public void place(StartingBonus bonus) {
        rewardSpareMoves();
        table.put(board.addPlainGems(table.scratch()).pick(state.rng), KindCatalogue.madeBy(bonus.shape()), 0);
        matches.recheck();
        reporter.listener.rested(state.chain, state.status);
    }

    public void shuffle() {
        if (!shuffleGems()) {
            throw new Refusal(Reason.NO_EFFECT, "No shuffle of these gems gives another board with a move to make.");
        }
        reporter.listener.rested(state.chain, state.status);
    }

    /** Gives more moves or time to a game that was lost for want of them. */
    public void reopen() {
        if (state.status != Status.LOST || !state.limit.isUsedUp() || !canGoOn()) {
            throw new Refusal(
                    Reason.NO_EFFECT, "Extra only helps a game that was lost on moves or time, and can go on.");
        }
        state.status = Status.PLAYING;
        state.limit.useUp();
        table.grant(Cell.NONE, state.limit.isTimed() ? Booster.EXTRA_SECONDS : Booster.EXTRA_MOVES);
        reporter.listener.rested(state.chain, state.status);
    }

    /** Ends the game if its time has run out. */
    public void waitUntilTick() {
        if (state.limit.isUsedUp()) {
            comeToRest();
        }
    }

    /** A move with a draw also keeps a timed board busy for as long as it takes to show. */
    private void occupy(boolean swapped) {
        state.limit.occupy(state.chain, drawn ? level.presentation().leastTicksToShow(swapped, state.chain) : 0);
    }

    /** A listed move needs no checks. */
    private void makeListed(int move) {
        if (Move.isTap(move)) {
            reporter.listener.tapped(Move.to(move));
        } else {
            board.exchange(Move.from(move), Move.to(move));
            reporter.listener.swapped(Move.from(move), Move.to(move));
        }
    }

    private void swapOrTap(int move) {
        if (Move.isTap(move)) {
            tap(Move.to(move));
        } else {
            swap(Move.from(move), Move.to(move));
        }
    }

    private void tap(int cell) {
        if (!board.canFire(cell)) {
            throw new Refusal(Reason.NOT_A_BONUS, "There is no bonus to tap at " + Position.of(cell) + ".");
        }
        reporter.listener.tapped(cell);
    }

    private void swap(int from, int to) {
        if (!level.grid().areNeighbours(from, to)) {
            String why = Cell.areSideBySide(from, to) ? " have a separator between them." : " are not side by side.";
            throw new Refusal(Reason.NOT_NEIGHBOURS, Position.of(from) + " and " + Position.of(to) + why);
        }
        if (!board.canSwap(from) || !board.canSwap(to)) {
            throw new Refusal(
                    Reason.NOT_SWAPPABLE,
                    "Nothing at " + Position.of(board.canSwap(from) ? to : from) + " can be swapped.");
        }
        board.exchange(from, to);
        if (level.rules().onlyMatchingSwaps() && !setsSomethingOff(from, to)) {
            board.exchange(from, to);
            throw new Refusal(Reason.NO_MATCH, "That swap lines nothing up.");
        }
        reporter.listener.swapped(from, to);
    }

    private boolean setsSomethingOff(int from, int to) {
        return board.canFire(from) || board.canFire(to) || matches.swapHasMatched(from, to);
    }

    private void setUp(int swaps, boolean dealAll, Laying why) {
        MatchListener listener = reporter.listener;
        reportTo(MatchListener.NOBODY);
        state.status = Status.PLAYING;
        state.limit.begin(swaps);
        level.layout().paint(board);
        level.kinds().forEach(kind -> kind.setUp(table));
        if (dealAll) {
            // Falling first, so that gems entering the empty cells are part of the deal and make no match.
            cascade.fillUp();
        }
        cells.clear();
        for (int i = 0; i < level.grid().cellCount(); i++) {
            int cell = level.grid().cell(i);
            if (dealAll ? PackedThing.isGem(board.piece(cell)) : level.layout().isRandomGem(cell)) {
                cells.add(cell);
            }
        }
        dealer.deal(cells);
        reportTo(listener);
        listener.laid(why, board);
        cascade.run();
        comeToRest();
    }

    private void comeToRest() {
        if (state.goalsMet()) {
            state.status = Status.WON;
            if (level.rules().bonuses() || state.rewardsSpareMoves) {
                finale.play();
            }
        } else if (state.limit.isUsedUp() || !canGoOn()) {
            state.status = level.goals().any() ? Status.LOST : Status.ENDED;
        }
        matches.recheck();
        reporter.listener.rested(state.chain, state.status);
    }

    /** Shuffles a stuck board if it may. */
    private boolean canGoOn() {
        return moves.anyMove()
                || (level.rules().shuffleWhenStuck() && shuffleGems())
                || (!level.rules().onlyMatchingSwaps() && moves.anySwap());
    }

    private boolean shuffleGems() {
        boolean shuffled = dealer.shufflePlainGems();
        if (shuffled) {
            reporter.listener.laid(Laying.SHUFFLE, board);
        }
        return shuffled;
    }
}
