package dev.gemfall.client.shared.skin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.shared.platform.AudioOutput;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.client.shared.platform.WebPage;
import dev.gemfall.rules.testing.Trees;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SkinTest {
    private static final JsonValue FIRST = manifest("""
            {title: 'Frost', music: 'files/song.mp3', fallbacks: {coin: 'art/coin.svg'}, sprites: {
              coin: 'files/coin.png', kiwi: 'files/kiwi.png', logo: 'art/logo.svg', 'object-unknown': 'art/unknown.svg'}}""");
    private static final JsonValue SECOND = manifest("""
            {title: 'Fire', sprites: {coin: 'files/other.png', plum: 'files/plum.png', logo: 'files/logo.png'},
             music: {beat: 1, voices: [{wave: 'sine', gain: 1, length: 1, notes: '69'}]}}""");

    private final Skin skin = new Skin(FIRST);
    private final FakePlatform fake = new FakePlatform();

    @Test
    void anUnknownNameShowsTheStandIn() {
        assertThat(skin.hasSprite("plum")).isFalse();
        assertThat(skin.spriteUrl("plum")).isEqualTo("skin/art/unknown.svg");
    }

    @Test
    void aGameInProgressGainsNewPicturesAndKeepsAllThatItHas() {
        skin.extend(SECOND);

        assertThat(Stream.of("plum", "coin", "kiwi").map(skin::spriteUrl))
                .containsExactly("skin/files/plum.png", "skin/files/coin.png", "skin/files/kiwi.png");
        assertThat(skin.title()).isEqualTo("Frost");
    }

    @Test
    void theBuiltInLogoDoesNotStandForAnotherTitle() {
        assertThat(skin.logoFitsTitle()).isFalse();
        assertThat(new Skin(SECOND).logoFitsTitle()).isTrue();
        assertThat(new Skin(FakePlatform.siteFile("skin/skin.json")).logoFitsTitle())
                .isTrue();
    }

    @Test
    void uploadsThatDoNotLoadFallBackUntilTheNextManifest() {
        assertThat(preloads(url -> url.contains("files/"))).containsExactly(true);
        assertThat(skin.spriteUrl("coin")).isEqualTo("skin/art/coin.svg");
        assertThat(skin.hasSprite("kiwi")).isFalse();

        skin.replace(FIRST);
        assertThat(skin.spriteUrl("kiwi")).isEqualTo("skin/files/kiwi.png");
    }

    @Test
    void whenNothingLoadsThePreloadEndsAndSaysSo() {
        assertThat(preloads(url -> true)).containsExactly(false);
    }

    @Test
    void theMusicFollowsTheSkinAndTheVolume() {
        MusicPlayer music = new MusicPlayer(skin, new Platform(page(url -> false), fake, fake, fake, fake, fake));
        music.keepPlaying();
        assertThat(fake.looping).isEqualTo("skin/files/song.mp3");

        music.volume().set(0);
        fake.pass(1);
        assertThat(fake.looping).isEmpty();

        music.volume().set(50);
        skin.replace(SECOND);
        fake.pass(1);
        assertThat(fake.looping).isEmpty();
        assertThat(fake.tones).extracting(AudioOutput.Tone::from).containsOnly(440.0);
    }

    private List<Boolean> preloads(Predicate<String> fails) {
        List<Boolean> outcomes = new ArrayList<>();
        new Theme(skin, FakePlatform.english("game"), new SoundPlayer(skin, fake.platform()), page(fails))
                .preload(List.of("coin", "kiwi"), outcomes::add);
        return outcomes;
    }

    /** A page that is in view, and on which pictures load or fail at once. */
    @SuppressWarnings("unchecked")
    private static WebPage page(Predicate<String> fails) {
        return (WebPage) Proxy.newProxyInstance(
                WebPage.class.getClassLoader(),
                new Class<?>[] {WebPage.class},
                (page, method, arguments) -> switch (method.getName()) {
                    case "isVisible" -> true;
                    case "hasFailed" -> fails.test((String) arguments[0]);
                    case "preload" -> {
                        ((Consumer<Boolean>) arguments[1])
                                .accept(((List<String>) arguments[0]).stream().noneMatch(fails));
                        yield null;
                    }
                    default -> throw new UnsupportedOperationException(method.getName());
                });
    }

    private static JsonValue manifest(String text) {
        return new JsonValue(Trees.parse(text));
    }
}
