package dev.gemfall.rules.game;

/** The rules do not take an input. The game is as it was before. */
public final class Refusal extends RuntimeException {
    /** The codes are part of the API. */
    public enum Reason {
        MALFORMED_INPUT("malformed_input"),
        GAME_OVER("game_over"),
        OFF_BOARD("off_board"),
        NOT_NEIGHBOURS("not_neighbours"),
        NOT_SWAPPABLE("not_swappable"),
        NO_MATCH("no_match"),
        NOT_A_BONUS("not_a_bonus"),
        PRACTICE_ONLY("practice_only"),
        NOTHING_TO_REWIND("nothing_to_rewind"),
        NO_EFFECT("no_effect"),
        BONUS_NOT_TAKEN("bonus_not_taken"),
        TICK_MISSING("tick_missing"),
        TICK_BACKWARDS("tick_backwards"),
        TOO_SOON("too_soon"),
        TIME_UP("time_up"),
        NO_SUCH_OBJECT("no_such_object"),
        NOTHING_HELD("nothing_held"),
        OUTSIDE_POOL("outside_pool");

        private final String code;

        Reason(String code) {
            this.code = code;
        }

        public String code() {
            return code;
        }
    }

    private final Reason reason;

    public Refusal(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }
}
