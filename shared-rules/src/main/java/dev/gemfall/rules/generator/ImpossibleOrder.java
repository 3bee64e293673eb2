package dev.gemfall.rules.generator;

/** No level could be made to an order. The message tells its designer why. */
public final class ImpossibleOrder extends RuntimeException {
    public ImpossibleOrder(String reason) {
        super(reason);
    }
}
