package dev.gemfall.client.admin.level;

/** A scale from 0 that ends on a tick. Its ticks are 1, 2 or 5 times a power of ten apart. */
record ChartAxis(int largest, int mostSteps) {
    int step() {
        for (int power = 1; ; power *= 10) {
            for (int factor : new int[] {1, 2, 5}) {
                if ((double) factor * power * mostSteps >= largest) {
                    return factor * power;
                }
            }
        }
    }

    int end() {
        return Math.max(1, (largest + step() - 1) / step()) * step();
    }

    /** How far along it a value lies, from 0 to 100. */
    double percent(double value) {
        return 100 * value / end();
    }
}
