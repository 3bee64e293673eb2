package dev.gemfall.client.shared.platform;

/** Makes sounds. It is silent until the player has touched the page. */
public interface AudioOutput {
    /**
     * One note, in hertz and seconds, that glides from one pitch to another as it dies away.
     *
     * @param wave sine, triangle, square, sawtooth or noise
     */
    record Tone(String wave, double from, double to, double delay, double length, double gain) {}

    void play(Tone tone);

    void playFile(String url, double gain);

    /** Plays a file round and round, in place of any other; the same file goes on where it is. No gain pauses it. */
    void loop(String url, double gain);

    /** Does nothing on a device that cannot. */
    void vibrate(int milliseconds);
}
