package dev.gemfall.server.content.skin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.server.fuzz.Target;
import dev.gemfall.server.testing.Uploads;
import java.util.Map;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import tools.jackson.databind.json.JsonMapper;

/** Fuzzes a skin's zip. An input that is no zip is packed as the manifest, since a changed entry fails its checksum. */
public final class SkinTarget implements Target {
    private final BuiltInSkin ours = new BuiltInSkin();
    private final byte[] picture = Uploads.png(2, 2, 0xFF00FF);

    @Override
    public void take(byte[] input) {
        byte[] zip = input.length > 0 && input[0] == 'P'
                ? input
                : Uploads.zip(
                        Map.of(SkinZipReader.MANIFEST, input, "art/logo.png", picture, "swap.wav", Uploads.wav(4)));
        SkinReader.Reading reading;
        try {
            reading = SkinZipReader.read(new SeekableInMemoryByteChannel(zip), ours);
        } catch (BadDocument bad) {
            assertThat(bad.faults()).isNotEmpty();
            return;
        }
        SkinManifest stored = SkinManifest.parse(
                JsonMapper.shared().writeValueAsString(reading.design().toTree()));
        assertThat(stored).isEqualTo(reading.design());
    }
}
