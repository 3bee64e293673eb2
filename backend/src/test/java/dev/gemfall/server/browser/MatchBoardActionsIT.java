package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The element's sounds, timings, colours, keys and actions. */
class MatchBoardActionsIT extends OnAPageOfBoards {
    @Test
    void soundsAreFilesBesideThePageOrElseSynthesised() {
        boards.show(CHAIN + "swap-sound='Sounds/swap.wav' match-sound='hit.wav' no-match-sound='no.wav'");
        boards.swap(0, 0, 0, 1);
        boards.swap(2, 3, 2, 4);
        reads("played", "['no.wav','Sounds/swap.wav','hit.wav','hit.wav']");

        boards.show(CHAIN + "muted swap-sound='swap.wav'");
        boards.run("tones = 0");
        boards.swap(2, 3, 2, 4);
        reads("[tones, played]", "[0,[]]");

        boards.run("board.muted = false");
        boards.visitor.await(() -> boards.count("(board.shuffle(), await settle(), tones)") > 0);
    }

    @Test
    void theThreeTimesSayHowLongAMoveTakesAndLongerFallsSpeedUp() {
        String column = "deal='false' refill='false' shuffle-when-stuck='false' tiles='1 2 3 / 0 3 4 / 0 4 5 / 2 0 1' ";
        String times = "swap-time='%s' clear-time='%s' fall-time='%s'";

        assertThat(secondsOfAMove(column + times.formatted(1, 0, 0))).isBetween(0.95, 1.05);
        assertThat(secondsOfAMove(column + times.formatted(0, ".5", 0))).isBetween(0.45, 0.55);
        assertThat(secondsOfAMove(column + times.formatted(0, 0, 1)) / Math.sqrt(3))
                .isBetween(0.97, 1.03);
        assertThat(secondsOfAMove(column + times.formatted(0, 0, 0))).isZero();
        reads("[board.isBusy, board.score]", "[false,30]");
    }

    @Test
    void theColoursAreDrawnAndChangeInMidGame() {
        boards.show(PAINTED + "background='#FF0000' highlight='#00FF00'");
        boards.click("board", 1, 1);
        boards.run("await pass(0.02); window.colour = (...at) => pixel(...at).map(part => Math.round(part / 255))");
        reads("[colour('.backdrop', 0, 0, 0.5), colour('.pieces', 1, 1, 0.12)]", "[[1,0,0,1],[0,1,0,1]]");

        boards.run("board.background = '#00000000'; board.highlight = '#0000FF'; await pass(0.02)");
        reads("[pixel('.backdrop', 0, 0, 0.5), colour('.pieces', 1, 1, 0.12)]", "[[0,0,0,0],[0,0,1,1]]");

        boards.press("Escape", "ArrowUp");
        reads("(await pass(0.02), colour('.pieces', 2, 2, 0.12))", "[0,0,1,1]");
    }

    @Test
    void arrowsMoveACursorThePickActionPicksAndAnArrowSwaps() {
        boards.show(CHAIN);
        boards.press("ArrowDown", "ArrowDown", "Space");
        reads("[board.cursor, board.picked]", "[[2,3],[2,3]]");
        boards.press("ArrowDown");
        reads("(await settle(), board.score)", "90");
        boards.click("board", 4, 4);
        reads("board.cursor", "null");

        boards.show(CHAIN + "pick-action='KeyX'");
        boards.press("Tab", "ArrowUp", "Space");
        reads("[board.cursor, board.picked]", "[[2,2],null]");
        boards.press("KeyX");
        reads("board.picked", "[2,2]");

        boards.show(CHAIN + "pick-action=''");
        boards.press("ArrowUp", "Space");
        reads("[board.cursor, board.picked]", "[null,null]");
        boards.swap(2, 3, 2, 4);
        reads("board.swaps", "1");
    }

    @Test
    void focusHandsMouseKeysAndGamepadToOneBoardWhileTheOtherPlaysOn() {
        boards.showMarkup("<match-board id='board' style='float: left' " + CHAIN + "></match-board>"
                + "<match-board id='other' style='float: left' controllable='false' " + CHAIN + "></match-board>");
        boards.run("""
                await settle();
                const pad = {axes: [0, 0], buttons: Array.from({length: 16}, () => ({pressed: false}))};
                navigator.getGamepads = () => [pad];
                dispatchEvent(new Event('gamepadconnected'));
                window.push = async (...buttons) => {
                    for (const button of buttons.map(number => pad.buttons[number])) {
                        for (button.pressed of [true, false]) await pass(1 / 60);
                    }
                }""");
        boards.drag("other", 2, 3, 2, 4);
        boards.drag("board", 2, 3, 2, 4);

        boards.run("other.focus(); await settle()");
        reads("[board.controllable, other.controllable, board.score, other.score]", "[false,true,90,0]");
        boards.click("board", 4, 4);
        boards.press("ArrowDown");
        boards.run("await push(13, 0, 13); await settle(other)");
        reads("[board.picked, board.cursor, other.cursor, other.score]", "[null,null,[2,4],90]");

        boards.run("board.focus(); await push(12); navigator.getGamepads = () => []");
        reads("[board.cursor, other.cursor, document.activeElement.id]", "[[2,2],[2,4],'board']");
    }

    @Test
    void pauseStandsStillInFullViewAndResumeGoesOn() {
        boards.show(CHAIN + "only-matching-swaps='false'");
        boards.drag("board", 2, 3, 2, 4);
        boards.run("await pass(0.08); board.pause(); window.before = picture()");
        boards.drag("board", 0, 0, 1, 0);
        boards.press("ArrowUp");

        boards.run("await pass(1)");
        reads(
                "[board.paused, board.isBusy, board.score, board.cursor, picture() === before]",
                "[true,true,0,null,true]");
        boards.visitor.sees(".pieces").isVisible();

        boards.run("board.resume(); await settle()");
        reads("[board.paused, board.score, board.swaps]", "[false,90,1]");
    }

    @Test
    void aBoardThatStartsPausedShowsItsGemsAndClearsNothingYet() {
        boards.show("paused deal='false' refill='false' tiles='1 2 3 / 4 5 1 / 0 0 0'");
        boards.visitor.await(() -> boards.count("(await pass(0.02), pixel('.pieces', 0, 2, 0.5)[3])") == 255);
        reads("[board.score, heard]", "[0,[]]");

        reads("(board.resume(), await settle(), board.score)", "30");
    }

    @Test
    void shuffleMixesTheSameGemsAndRestartDealsAfreshAroundTheBlocks() {
        boards.show(PAINTED.replace("'2 3 4", "'9 3 4") + "shuffle-message='Mixed' score='5'");
        boards.run(
                "window.gems = () => board.tiles.join(' ').split(' '); window.before = gems(); board.shuffle(); await settle()");
        reads(
                "[heard, gems().join() === before.join(), gems().sort().join() === before.sort().join()]",
                "[['Mixed board'],false,true]");
        boards.run("board.rewind(); await settle()");
        boards.swap(2, 3, 2, 4);

        boards.run("board.restart(); await settle()");

        reads(
                "[board.swaps, board.score, board.cleared, gems()[0], board.tiles[4] === '0 0 3 1 1']",
                "[0,0,null,'9',false]");
    }

    @Test
    void rewindTakesBackGemsCountsAndRandomnessAlsoInMidMove() {
        boards.show(PAINTED + "moves='1'");
        boards.swap(2, 3, 2, 4);
        String after = boards.read("[board.tiles, board.score]");

        reads(
                "[board.rewind(), board.swaps, board.score, board.cleared, board.isOver, board.rewind()]",
                "[true,0,0,null,false,false]");
        boards.run("await settle()");
        boards.drag("board", 2, 3, 2, 4);
        reads(
                "(await pass(0.3), [board.rewind(), board.isBusy, board.score, board.tiles[4]])",
                "[true,false,0,'0 0 3 1 1']");
        boards.awaitLayout();
        boards.swap(2, 3, 2, 4);
        reads("[board.tiles, board.score]", after);
    }

    @Test
    void aSavedBoardGoesOnInAnotherElementWithTheSameGemsToCome() {
        boards.show(PAINTED.replace("seed='7'", "") + "only-matching-swaps='false' moves='9'");
        boards.swap(0, 0, 1, 0);
        boards.run("window.saved = JSON.stringify(board.save())");
        boards.swap(2, 3, 2, 4);
        String state = "[board.tiles, board.score, board.swaps, board.cleared, board.movesLeft, board.chain]";
        String after = boards.read(state);

        boards.show("columns='4' paused");
        boards.run("board.restore(saved)");
        reads("[board.swaps, board.moves, board.paused, board.isBusy, heard]", "[1,9,false,false,[]]");
        boards.awaitLayout();
        boards.swap(2, 3, 2, 4);

        reads(state, after);
        reads("[board.rewind(), board.rewind(), board.tiles[0]]", "[true,true,'2 3 4 5 2']");
    }

    private static double secondsOfAMove(String attributes) {
        boards.show(attributes);
        boards.drag("board", 1, 3, 0, 3);
        return boards.count("await settle()") / 60.0;
    }
}
