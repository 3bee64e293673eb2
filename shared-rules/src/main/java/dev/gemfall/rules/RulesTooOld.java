package dev.gemfall.rules;

/** A game needs a newer version of the rules than {@link Levels#RULES_VERSION}. */
public final class RulesTooOld extends RuntimeException {
    private RulesTooOld(int needed) {
        super("The game needs the rules of version " + needed + ", and these are version " + Levels.RULES_VERSION
                + ".");
    }

    static void check(int needed) {
        if (needed > Levels.RULES_VERSION) {
            throw new RulesTooOld(needed);
        }
    }
}
