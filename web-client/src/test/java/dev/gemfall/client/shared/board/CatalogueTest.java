package dev.gemfall.client.shared.board;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.shared.board.lesson.LessonPictures;
import dev.gemfall.client.shared.board.painting.PieceSpriteNames;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.skin.Skin;
import dev.gemfall.client.shared.skin.SoundPlayer;
import dev.gemfall.client.shared.skin.Translations;
import dev.gemfall.rules.Levels;
import dev.gemfall.rules.game.Level;
import dev.gemfall.rules.game.Replay;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.match.board.KindCatalogue;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.KindTrait;
import dev.gemfall.rules.match.kind.LayeredKind;
import dev.gemfall.rules.match.level.CounterIndex;
import dev.gemfall.rules.match.level.Goal;
import dev.gemfall.rules.match.level.LessonNames;
import dev.gemfall.rules.match.level.MatchLevelReader;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever the rules know, the player can see, hear and read about. */
class CatalogueTest {
    private static final int LONGEST_LESSON = 80;

    private final FakePlatform fake = new FakePlatform();
    private final JsonValue manifest = FakePlatform.siteFile("skin/skin.json");
    private final Skin skin = new Skin(manifest);
    private final SoundPlayer sounds = new SoundPlayer(skin, fake.platform());
    private final Translations messages = FakePlatform.english("game");

    static List<Kind> kinds() {
        return KindCatalogue.kinds();
    }

    static List<String> lessons() {
        return LessonNames.all();
    }

    @Test
    void everyKindAndEveryLayerHasArtOfItsOwn() {
        List<String> sprites = kinds().stream()
                .flatMap(kind -> PieceSpriteNames.allOf(kind).stream())
                .toList();

        assertThat(sprites)
                .allMatch(skin::hasSprite)
                .contains("container-10", "container-1", "box-2", "gem-6", "flask-6");
        assertThat(sprites.stream().map(skin::spriteUrl)).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void everyKindCombinationBoosterAndFeatureHasAPictureANameAndOneLine(String lesson) {
        assertThat(LessonPictures.of(lesson).stream().flatMap(List::stream))
                .isNotEmpty()
                .allMatch(skin::hasSprite);
        assertThat(List.of("thing." + lesson, "lesson." + lesson)).allMatch(messages::has);
        assertThat(messages.text("lesson." + lesson)).hasSizeBetween(20, LONGEST_LESSON);
    }

    @Test
    void allThatCanHappenHasASound() {
        assertThat(lessons())
                .filteredOn(lesson -> !sounds.has(lesson))
                .containsExactlyInAnyOrder("gem", "block", "separators", "slide", "seconds", "extra");
        assertThat(List.of("match", "plus5", "tick", "flyer-strike", "bonus", "finale"))
                .allMatch(sounds::has);
    }

    @Test
    void everyGoalWordHasAnIconAndAName() {
        for (Kind kind : kinds()) {
            if (kind.goal() != null) {
                Goal goal = new Goal(kind.goal(), CounterIndex.of(kind), 1);
                assertThat(skin.hasSprite(PieceSpriteNames.ofGoal(goal, MatchLevelReader.read(Map.of())))
                                && messages.has(PieceSpriteNames.nameOfGoal(goal)))
                        .as(kind.goal())
                        .isTrue();
            }
        }
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void everyKindSurvivesPrintingAndReadingBack(Kind kind) {
        for (String tile : tilesOf(kind)) {
            String rest = kind.has(KindTrait.BIG) ? "=" : "3+grass";
            List<String> tiles = List.of(tile + " " + rest + " 1", rest + " " + rest + " 2", "4 5 0");
            assertThat(play(tiles)).isEqualTo(tiles);
            assertThat(play(play(tiles))).isEqualTo(tiles);
        }
    }

    private static List<String> tilesOf(Kind kind) {
        if (kind instanceof LayeredKind layered) {
            String under = kind.layer() == CellLayer.PIECE ? "" : "0+";
            return IntStream.rangeClosed(1, layered.mostLayers())
                    .mapToObj(
                            layers -> under + kind.word() + (kind.print(layers, List.of()) == null ? "" : ":" + layers))
                    .toList();
        }
        return switch (kind.word()) {
            case "gem" -> List.of("0", "5");
            case "block" -> List.of("#", "6", "104");
            case "flasks" -> List.of("flasks:0,0,1,3", "flasks:5");
            case "mail" -> List.of("0+grass+mail", "0+grass+mail:2x3");
            default -> List.of(kind.layer() == CellLayer.PIECE ? kind.word() : "0+" + kind.word());
        };
    }

    @SuppressWarnings("unchecked")
    private static List<String> play(List<String> tiles) {
        Level level = Levels.read(Map.of("deal", false, "shuffleWhenStuck", false, "tiles", tiles));
        return (List<String>)
                Replay.of(level, 1, Stakes.PRACTICE, List.of()).state().get("tiles");
    }
}
