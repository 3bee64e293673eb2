package dev.gemfall.server.content.skin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.server.content.asset.MediaFile;
import dev.gemfall.server.testing.Uploads;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SkinZipReaderTest {
    private static final BuiltInSkin OURS = new BuiltInSkin();
    private static final byte[] PNG = Uploads.png(8, 8, 0xFF00FF);
    private static final String PNG_PATH = MediaFile.of(PNG).file().path();

    @Test
    void theUneditedDownloadChangesNothingAndStoresNothing() throws IOException {
        assertThat(read(Uploads.zip(download())))
                .isEqualTo(new SkinReader.Reading(SkinManifest.empty(), List.of(), List.of()));
    }

    @Test
    void aZipAsPeopleMakeThemReadsLikeACleanOne() {
        SkinReader.Reading clean = read(Uploads.skin(
                "{title: 'Frost', palette: {ink: '#112233'}, sprites: {logo: 'art/logo.png'}}",
                Map.of("art/logo.png", PNG)));
        String manifest = """
                \uFEFF{ // for the winter
                  "title": " Frost", "palette": {"ink": "#123"}, "logo": ".\\\\Art\\\\logo.PNG",
                }""";

        for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE)) {
            SkinReader.Reading messy = read(Uploads.zip(Map.of(
                    "My skin/", new byte[0],
                    "My skin\\Skin.json", manifest.getBytes(charset),
                    "My skin\\art\\logo.png", PNG,
                    "My skin/.DS_Store", new byte[9],
                    "__MACOSX/My skin/._skin.json", new byte[9])));

            assertThat(messy.design()).isEqualTo(clean.design());
            assertThat(messy.warnings())
                    .extracting(Fault::message)
                    .containsExactly("Is 8 × 8, and logo has a place in the shape of 640 × 260.");
        }
    }

    @Test
    void aFileTakesThePlaceOfThePieceThatItIsNamedAfter() throws IOException {
        Map<String, byte[]> beside = download();
        beside.put("art/gem-0.png", PNG);
        Map<String, byte[]> instead = new TreeMap<>(beside);
        instead.remove("art/gem-0.svg");
        Map<String, byte[]> onlyChanged = Map.of("skin.json", beside.get("skin.json"), "art/gem-0.png", PNG);

        for (Map<String, byte[]> files : List.of(beside, instead, onlyChanged, Map.of("mine/Gem-0.png", PNG))) {
            SkinReader.Reading reading = read(Uploads.zip(files));

            assertThat(reading.design().sprites()).isEqualTo(Map.of("gem-0", PNG_PATH));
            assertThat(reading.files()).hasSize(1);
            assertThat(reading.warnings()).isEmpty();
        }
    }

    @Test
    void soDoSoundsAndTheMusicAndAStrayFileIsNamed() {
        SkinReader.Reading reading = read(Uploads.skin(
                "{}", Map.of("sounds/noMatch.wav", Uploads.wav(1), "music.wav", Uploads.wav(2), "art/hamer.png", PNG)));

        assertThat(reading.design().sounds()).containsOnlyKeys("noMatch");
        assertThat(reading.design().music()).isInstanceOf(String.class);
        assertThat(reading.files()).hasSize(2);
        assertThat(reading.warnings())
                .containsExactly(new Fault("art/hamer.png", "Nothing uses this file. Did you mean \"hammer\"?"));
    }

    @Test
    void whatBorrowsAPictureOrAColourFollowsItAndTheRestIsOurs() {
        SkinManifest whole = read(Uploads.skin(
                        "{palette: {green: '#000'}, sprites: {coin: 'c.png'}}", Map.of("c.png", PNG)))
                .design()
                .over(OURS.design());

        assertThat(whole.sprites()).containsEntry("goal-coin", PNG_PATH).containsEntry("star", "art/star.svg");
        assertThat(whole.palette()).containsEntry("green-light", "#3f3f3f").containsEntry("ink", "#5a2d0c");
        assertThat(whole.title()).isEqualTo("Gemfall");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {titel: 'A'}                                      | titel: There is no such key. Did you mean "title"?
            {title: ' '}                                      | title: Must be one line
            {sprites: {hamer: 'a.png'}}                       | sprites.hamer: There is no such key. Did you mean "hammer"?
            {sprites: {hammer: 'b.png'}}                      | sprites.hammer: There is no file "b.png". Did you mean "a.png"?
            {sprites: {hammer: '../index.html'}}              | There is no file
            {sprites: {hammer: 'bad.svg'}}                    | sprites.hammer: bad.svg: The SVG has the event handler
            {sprites: []}                                     | sprites: Must be an object
            {palette: {ink: 'red; } body {'}}                 | palette.ink: Must be a colour
            {palette: {inc: '#000'}}                          | Did you mean "ink"?
            {sounds: {swap: 'a.png'}}                         | sounds.swap: a.png is a picture, not a sound.
            {sounds: {swap: [{wave: 'sine', from: 0}]}}       | sounds.swap[0].from: Must be a number
            {music: {beat: 0.001}}                            | music.beat: Must be a number
            {music: {beat: 1, voices: [{notes: 'C D'}]}}      | music.voices[0].notes: Must be MIDI
            []                                                | must be a JSON object
            """)
    void aFaultIsNamedWithItsPlace(String manifest, String message) {
        byte[] bad = Uploads.text("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1' onload='go()'/>");

        assertRefused(Uploads.skin(manifest, Map.of("a.png", PNG, "bad.svg", bad)), message);
    }

    @Test
    void whatIsNoSkinOrUnpacksWithoutEndIsRefused() {
        byte[] zip = Uploads.skin("{}", Map.of());

        assertRefused(PNG, "not a zip");
        assertRefused(Arrays.copyOf(zip, zip.length - 30), "damaged");
        assertRefused(Uploads.zip(Map.of("holiday.png", PNG)), "no skin.json");
        assertRefused(Uploads.zip(Map.of("skin.json", Uploads.text("{\n\"title\" 1}"))), "line 2");
        assertRefused(Uploads.skin("{}", Map.of("other/skin.json", PNG)), "one skin at a time");
        assertRefused(Uploads.skin("{}", Map.of("bomb", new byte[SkinZipReader.LARGEST + 1])), "unpacks to more than");
    }

    @Test
    void everyColourIsExplainedAndEveryShelfHasSprites() {
        SkinManifest ours = OURS.design();

        assertThat(SkinPalette.USES)
                .extracting(Map.Entry::getKey)
                .hasSameElementsAs(ours.palette().keySet());
        assertThat(ours.sprites().keySet().stream()
                        .map(sprite -> SpriteGroup.of(sprite, ours.sounds().keySet())))
                .contains(SpriteGroup.values());
        assertThat(SpriteGroup.of("box-2", ours.sounds().keySet())).isEqualTo(SpriteGroup.OBSTACLES);
    }

    @Test
    void ourOwnTonesAndTuneWouldPassAsAnUpload() {
        FieldReader sounds = FieldReader.of(OURS.design().sounds(), "The sounds");
        OURS.design().sounds().keySet().forEach(name -> SynthesizedSoundCheck.checkSound(sounds, name));
        FieldReader manifest = FieldReader.of(OURS.design().toTree(), "The manifest");
        SynthesizedSoundCheck.checkTune(manifest, "music");

        assertThatCode(sounds::check).doesNotThrowAnyException();
        assertThatCode(manifest::check).doesNotThrowAnyException();
    }

    private static Map<String, byte[]> download() throws IOException {
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        new SkinZipWriter(SkinManifest.empty(), OURS.design())
                .zip(path -> OURS.content(path).orElseThrow(), zip);
        return Uploads.unzip(zip.toByteArray());
    }

    private static SkinReader.Reading read(byte[] zip) {
        return SkinZipReader.read(new SeekableInMemoryByteChannel(zip), OURS);
    }

    private static void assertRefused(byte[] zip, String message) {
        assertThatThrownBy(() -> read(zip)).isInstanceOf(BadDocument.class).hasMessageContaining(message);
    }
}
