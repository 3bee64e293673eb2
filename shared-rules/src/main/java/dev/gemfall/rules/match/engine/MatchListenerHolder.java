package dev.gemfall.rules.match.engine;

/** Who hears the engine just now. All its parts share one. */
final class MatchListenerHolder {
    MatchListener listener = MatchListener.NOBODY;
}
