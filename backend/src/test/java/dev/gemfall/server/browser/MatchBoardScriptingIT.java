package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** What the element does when scripts change it, move it or give it bad values. */
class MatchBoardScriptingIT extends OnAPageOfBoards {
    @Test
    void rulesAndCountsChangeUnderABoardThatGoesOnAndItsShapeStartsAnother() {
        boards.show(CHAIN + "moves='1'");
        boards.run("""
                board.addEventListener('Score', () => board.score += 1000, {once: true});
                board.addEventListener('Out of Moves', () => { window.before = board.tiles.join(); board.moves += 5; })""");
        boards.swap(2, 3, 2, 4);
        reads("[board.score, board.movesLeft, board.isOver, board.tiles.join() === before]", "[1090,5,false,true]");

        boards.run("heard = []; board.targetScore = 1000; await settle(); board.points = 1; await settle()");
        reads("[heard, board.getAttribute('target-score')]", "[['Level Complete board'],'1000']");

        boards.run("Object.assign(board, {columns: 3, score: null, refill: true, tiles: ['0 1 0', '2 0 3', '4 5 1']})");
        reads("[board.error, board.tiles[1], board.rows, board.swaps, board.score]", "[null,'2 0 3',3,0,0]");
    }

    @Test
    void theScoreInTheManualsExampleFollowsWhateverChangesIt() throws IOException {
        String manual = Files.readString(Path.of("../docs/apps/embedding.md"));
        boards.showMarkup("<match-board id='board' " + CHAIN + "></match-board><output>0</output>");
        boards.run(manual.substring(manual.indexOf("<script>") + "<script>".length(), manual.lastIndexOf("</script>")));
        String shown = "document.querySelector('output').value";
        boards.run("await settle()");
        boards.swap(2, 3, 2, 4);
        reads(shown, "'90'");

        boards.run("window.saved = board.save(); board.rewind()");
        reads(shown, "'0'");
        boards.run("board.restore(saved)");
        reads(shown, "'90'");
        boards.run("board.pause(); board.rewind()");
        reads(shown, "'0'");
        boards.run("board.resume(); board.score = 7");
        reads(shown, "'7'");
        boards.run("board.restart()");
        reads(shown, "'0'");
    }

    @Test
    void aChangeIsSentForEachSecondOfATimedLevelAndNeverWhileAllStandsStill() {
        boards.show("seconds='30' columns='5' rows='5'");
        boards.run("window.changes = 0; board.onchange = () => changes++; board.pause(); await pass(2)");
        reads("changes", "0");
        // The board set a timer before the test took its time over. Timers fire in order, so after this one it is gone.
        boards.run("await new Promise(done => setTimeout(done, 100))");

        boards.run("window.left = board.output('SecondsLeft'); board.resume(); await pass(3)");

        reads("[changes, left - board.output('SecondsLeft')]", "[3,3]");
    }

    @Test
    void theAddedKeysMakeALevelOfTheFullGame() {
        boards.show("""
                deal='false' bonuses gravity='slide' collect='box:all' stars='[10, 20]' seed='1' seconds='30'
                separators='[[[0, 0], [1, 0]]]' tiles='1 2 3 4
                                                       rocket-h 3 4 box
                                                       2 4 5 -'""");
        reads("[board.output('Cleared:box'), board.outOf('Cleared:box'), board.separators]", "[0,1,[[[0,0],[1,0]]]]");
        boards.run("await pass(2); board.pause(); await pass(3); board.restore(board.save()); board.resume()");
        reads("[board.output('SecondsLeft'), board.outOf('SecondsLeft')]", "[28,30]");
        boards.awaitLayout();

        boards.click("board", 0, 1);

        reads("(await settle(), [board.output('Cleared:box'), board.goalsMet, board.output('Stars')])", "[1,true,3]");
    }

    @Test
    void aTimedLevelEndsWhenItsTimeIsUp() {
        boards.show("seconds='1' columns='5' rows='5'");

        boards.visitor.await(
                () -> boards.read("(await pass(0.5), board.isOver)").equals("true"));

        reads("[heard, board.output('SecondsLeft')]", "[['Out of Moves board'],0]");
    }

    @Test
    void aBadValueIsNamedAndTheGameGoesOnOnceItIsMended() {
        boards.show(CHAIN);
        boards.swap(2, 3, 2, 4);
        boards.run("board.onerror = event => window.told = event.message; board.setAttribute('refill', 'nope')");

        boards.visitor.sees("[role=alert]").hasText("refill: Must be true or false, not the text \"nope\".");
        reads("told === board.error", "true");
        reads("(board.refill = false, [board.error, board.score])", "[null,90]");

        boards.run("window.thrown = task => { try { task(); } catch (error) { return error.message; } }");
        assertThat(boards.read("thrown(() => board.output('Scor'))")).contains("Did you mean", "Score");
        assertThat(boards.read("thrown(() => board.restore({}))")).contains("not what save() gave");
        assertThat(boards.read("thrown(() => board.restore({...board.save(), inputs: [7]}))"))
                .contains("damaged");
        reads("board.score", "90");

        boards.show("tiles='. . . / . = . / . . .'");
        assertThat(boards.read("board.error")).contains("Cell [1, 1]: This = is not part of any 2×2 thing.");

        boards.show("columns='40' collect='9:1'");
        assertThat(boards.read("board.error"))
                .contains("columns: Must be a whole number from 3 to 16, not 40.", "collect:");
        reads("(board.columns = 4, board.collect = null, [board.error, board.tiles[0].length])", "[null,7]");
    }

    @Test
    void aBoardThatLeavesThePageWaitsAndGoesOnWhereItIsPutBack() {
        boards.show(CHAIN);
        boards.drag("board", 2, 3, 2, 4);
        boards.run("window.kept = board; kept.remove(); await pass(2)");
        boards.awaitLayout();
        reads("[kept.isBusy, kept.score]", "[true,0]");

        boards.run("kept.style.width = '200px'; document.querySelector('main').append(kept); await settle()");
        boards.awaitLayout();

        reads("[board.score, board.shadowRoot.querySelector('.pieces').width]", "[90,200]");
    }

    @Test
    void propertiesSetBeforeTheElementIsDefinedHoldAndASecondScriptDoesNoHarm() {
        boards.run("""
                const early = new DOMParser().parseFromString('<match-board id=board>', 'text/html').body.firstChild;
                Object.assign(early, {columns: 5, moves: 12, deal: false, seed: 4});
                document.querySelector('main').replaceChildren(early);
                const again = Object.assign(document.createElement('script'), {src: 'match-board.js'});
                await new Promise(loaded => document.head.append(Object.assign(again, {onload: loaded})))""");

        reads("[board.tiles[0].length, board.movesLeft, Object.hasOwn(board, 'moves')]", "[9,12,false]");
    }
}
