package dev.gemfall.rules.bot.strategy;

/** The bots that rate a level, the weakest first. */
public enum BotStrength {
    RANDOM("random"),
    GREEDY("greedy"),
    LOOKAHEAD("lookahead");

    private final String word;

    BotStrength(String word) {
        this.word = word;
    }

    public String word() {
        return word;
    }
}
