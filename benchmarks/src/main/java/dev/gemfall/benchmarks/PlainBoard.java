package dev.gemfall.benchmarks;

import java.util.SplittableRandom;

/**
 * The speed baseline: match-3 written the obvious way, with no bonuses, obstacles, goals or events.
 * One move lists every legal swap, picks one at random and resolves its whole cascade.
 */
public final class PlainBoard {
    private static final int SIZE = 9;
    private static final int COLOURS = 6;

    /** Column by column, each from the bottom up. */
    private final byte[] gems = new byte[SIZE * SIZE];

    private final boolean[] matched = new boolean[SIZE * SIZE];
    private final int[] swaps = new int[2 * SIZE * SIZE];
    private final SplittableRandom random = new SplittableRandom(1);

    public PlainBoard() {
        deal();
    }

    /** Plays one random move and returns how many gems it cleared. */
    public int move() {
        int count;
        while ((count = listSwaps()) == 0) deal();
        int chosen = swaps[random.nextInt(count)];
        swap(chosen >> 8, chosen & 0xFF);
        return cascade();
    }

    private void deal() {
        for (int cell = 0; cell < gems.length; cell++) gems[cell] = (byte) random.nextInt(COLOURS);
        cascade();
    }

    private int listSwaps() {
        int count = 0;
        for (int x = 0; x < SIZE; x++) {
            for (int y = 0; y < SIZE; y++) {
                int cell = x * SIZE + y;
                if (x + 1 < SIZE && swapMatches(x, y, x + 1, y)) swaps[count++] = cell << 8 | cell + SIZE;
                if (y + 1 < SIZE && swapMatches(x, y, x, y + 1)) swaps[count++] = cell << 8 | cell + 1;
            }
        }
        return count;
    }

    private boolean swapMatches(int x1, int y1, int x2, int y2) {
        swap(x1 * SIZE + y1, x2 * SIZE + y2);
        boolean matches = inLine(x1, y1) || inLine(x2, y2);
        swap(x1 * SIZE + y1, x2 * SIZE + y2);
        return matches;
    }

    private boolean inLine(int x, int y) {
        int cell = x * SIZE + y;
        byte gem = gems[cell];
        int length = 1;
        for (int k = 1; y + k < SIZE && gems[cell + k] == gem; k++) length++;
        for (int k = 1; y - k >= 0 && gems[cell - k] == gem; k++) length++;
        if (length >= 3) return true;
        length = 1;
        for (int k = 1; x + k < SIZE && gems[cell + k * SIZE] == gem; k++) length++;
        for (int k = 1; x - k >= 0 && gems[cell - k * SIZE] == gem; k++) length++;
        return length >= 3;
    }

    private int cascade() {
        int cleared = 0;
        while (markMatches()) {
            for (int bottom = 0; bottom < gems.length; bottom += SIZE) cleared += collapse(bottom);
        }
        return cleared;
    }

    private boolean markMatches() {
        boolean any = false;
        for (int x = 0; x < SIZE; x++) {
            for (int y = 0; y < SIZE; y++) {
                if (y + 2 < SIZE) any |= markLine(x * SIZE + y, 1);
                if (x + 2 < SIZE) any |= markLine(x * SIZE + y, SIZE);
            }
        }
        return any;
    }

    private boolean markLine(int cell, int step) {
        if (gems[cell] != gems[cell + step] || gems[cell] != gems[cell + 2 * step]) return false;
        matched[cell] = matched[cell + step] = matched[cell + 2 * step] = true;
        return true;
    }

    private int collapse(int bottom) {
        int kept = 0;
        for (int cell = bottom; cell < bottom + SIZE; cell++) {
            if (!matched[cell]) gems[bottom + kept++] = gems[cell];
            matched[cell] = false;
        }
        for (int y = kept; y < SIZE; y++) gems[bottom + y] = (byte) random.nextInt(COLOURS);
        return SIZE - kept;
    }

    private void swap(int a, int b) {
        byte gem = gems[a];
        gems[a] = gems[b];
        gems[b] = gem;
    }
}
