package dev.gemfall.server.content.asset;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Knows sound files by their structure. They are not decoded. */
final class SoundFileCheck {
    private static final List<Integer> MPEG_1_KILOBITS =
            List.of(0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0);
    private static final List<Integer> MPEG_2_KILOBITS =
            List.of(0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0);
    private static final List<Integer> MPEG_1_HERTZ = List.of(44_100, 48_000, 32_000, 0);

    private SoundFileCheck() {}

    static Optional<MediaFormat> recognise(HeaderByteReader bytes) {
        if (bytes.has(0, "RIFF") && bytes.has(8, "WAVE")) {
            if (!hasChunk(bytes, "fmt ") || !hasChunk(bytes, "data")) {
                throw new BadMediaException("The WAV sound is damaged or cut short.");
            }
            return Optional.of(MediaFormat.WAV);
        }
        int firstPacket = 27 + bytes.at(26);
        if (bytes.has(0, "OggS")
                && Stream.of("\001vorbis", "OpusHead", "\177FLAC").anyMatch(codec -> bytes.has(firstPacket, codec))) {
            return Optional.of(MediaFormat.OGG);
        }
        if (bytes.has(4, "ftypM4A ")) {
            return Optional.of(MediaFormat.M4A);
        }
        long start = afterTags(bytes);
        if (bytes.has(start, "fLaC") && bytes.has(start + 5, "\0\0\042")) {
            return Optional.of(MediaFormat.FLAC);
        }
        // One header could be chance; a second, just where the first says, is not.
        int frame = mp3FrameLength(bytes, start);
        return frame > 0 && mp3FrameLength(bytes, start + frame) > 0 ? Optional.of(MediaFormat.MP3) : Optional.empty();
    }

    private static boolean hasChunk(HeaderByteReader bytes, String id) {
        long offset = 12;
        while (offset + 8 < bytes.length()) {
            if (bytes.has(offset, id)) {
                return true;
            }
            long length = bytes.littleEndian(offset + 4, 4);
            offset += 8 + length + length % 2;
        }
        return false;
    }

    /** Skips ID3 tags, whose length has seven bits a byte, and the padding after them. */
    private static long afterTags(HeaderByteReader bytes) {
        long offset = 0;
        while (bytes.has(offset, "ID3")) {
            long length = 0;
            for (int i = 6; i < 10; i++) {
                length = length << 7 | (bytes.at(offset + i) & 0x7F);
            }
            offset += 10 + length;
        }
        while (offset < bytes.length() && bytes.at(offset) == 0) {
            offset++;
        }
        return offset;
    }

    /** Zero if no frame of MPEG audio layer III begins here. */
    private static int mp3FrameLength(HeaderByteReader bytes, long offset) {
        int version = bytes.at(offset + 1) >> 3 & 3;
        if (bytes.at(offset) != 0xFF || (bytes.at(offset + 1) & 0xE6) != 0xE2 || version == 1) {
            return 0;
        }
        boolean mpeg1 = version == 3;
        int rates = bytes.at(offset + 2);
        int kilobits = (mpeg1 ? MPEG_1_KILOBITS : MPEG_2_KILOBITS).get(rates >> 4);
        int hertz = MPEG_1_HERTZ.get(rates >> 2 & 3) / (mpeg1 ? 1 : version == 2 ? 2 : 4);
        int padding = rates >> 1 & 1;
        return kilobits == 0 || hertz == 0 ? 0 : (mpeg1 ? 144_000 : 72_000) * kilobits / hertz + padding;
    }
}
