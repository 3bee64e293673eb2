package dev.gemfall.server.browser;

import com.microsoft.playwright.Browser;
import dev.gemfall.server.testing.TestServer;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.io.TempDir;
import java.io.IOException;

/** All that the board's description promises, of the element in a page that is opened from disk. */
@BrowserTest
class MatchBoardIT {
    /** Moving [2, 3] down clears three of kind 0. */
    private static final String PAINTED = "deal='false' seed='7' tiles='2 3 4 5 2 / 3 4 5 2 3 / 4 5 1 3 4 / 5 2 0 4 5 / 0 0 3 1 1' ";

    /** After the same swap three of kind 1 fall into line, and no new gem disturbs that chain. */
    private static final String CHAIN =
            "deal='false' refill='false' tiles='2 3 2 2 4 / 3 4 5 4 2 / 4 5 3 3 5 / 5 1 0 4 3 / 0 0 1 1 4' seed='7' ";

    private static EmbeddedBoards boards;

    @BeforeAll
    static void open(Browser browser, TestServer server, @TempDir Path folder) throws IOException {
        boards = new EmbeddedBoards(browser, server, folder);
    }

    @AfterAll
    static void close() {
        boards.close();
    }

    @Test
    void everyPropertyHasItsDefault() {
        boards.run("window.blank = document.createElement('match-board')");
        String defaults = """
                {columns:8,rows:8,gems:'0-5',matchLength:3,deal:true,seed:0,paused:false,controllable:true,swaps:0,\
                points:10,score:0,moves:0,targetScore:0,collect:null,cleared:null,onlyMatchingSwaps:true,refill:true,\
                shuffleWhenStuck:true,pickAction:'Jump',swapTime:0.15,clearTime:0.2,fallTime:0.12,\
                background:'#10141CB0',highlight:'#FFFFFF50',swapSound:null,matchSound:null,noMatchSound:null,\
                shuffleSound:null,matchMessage:'Match',chainMessage:null,settledMessage:null,shuffleMessage:null,\
                scoreMessage:'Score',winSound:null,outOfMovesSound:null,winMessage:'Level Complete',\
                outOfMovesMessage:'Out of Moves',movesTaken:0,movesLeft:-1,goalsMet:false,isOver:false,chain:0,\
                picked:null,cursor:null}""";

        reads("Object.entries(" + defaults + ").filter(([key, usual]) => blank[key] !== usual)", "[]");
        reads("typeof main", "'undefined'");
    }

    @Test
    void columnsRowsAndGemsShapeADealWithNoMatchThatDrawsEachKindInItsOwnColour() {
        boards.show("columns='9' rows='4' gems='10-12, 20' seed='3'");

        reads("board.tiles.map(row => row.split(' ').length)", "[9,9,9,9]");
        reads("[...new Set(board.tiles.join(' ').split(' '))].sort()", "['10','11','12','20']");
        reads("[board.deal, board.score, heard]", "[false,0,[]]");
        boards.visitor.await(() -> boards.count("(await pass(0.02), pixel('.pieces', 8, 3, 0.5)[3])") == 255);
        boards.run("""
                await pass(1);
                window.colours = new Set(board.tiles.flatMap((row, y) => row.split(' ')
                    .map((gem, x) => gem + ' ' + pixel('.pieces', x, y, 0.5))))""");
        reads("[colours.size, new Set([...colours].map(entry => entry.slice(3))).size]", "[4,4]");
        reads("[board.offsetWidth, board.offsetHeight]", "[420,187]");
    }

    @Test
    void aSeedGivesTheSameGemsAndZeroGivesOthersEachGame() {
        boards.run("""
                window.dealt = seed => Object.assign(document.createElement('match-board'), {seed}).tiles.join()""");

        reads("[dealt(5) === dealt(5), dealt(5) === dealt(6), dealt(0) === dealt(0)]", "[true,false,false]");
    }

    @Test
    void aDealKeepsOnlyTheBlocksAndWithoutOneEmptyCellsAreStillFilled() {
        String tiles = "seed='2' tiles='0 1 0 2 / 1 9 1 3 / 0 _ 0 4 / 2 3 4 5'";
        boards.show(tiles);
        reads("[board.tiles[1].split(' ')[1], board.tiles[0] === '0 1 0 2']", "['9',false]");

        boards.show(tiles + " deal='false' shuffle-when-stuck='false' match-length='4'");
        assertThat(boards.read("board.tiles")).matches("\\['0 1 0 2','1 9 1 3','0 [0-5] 0 4','2 3 4 5']");
    }

    @Test
    void blocksNeitherMoveNorMatchAndGemsStopOnThem() {
        boards.show("deal='false' seed='7' shuffle-when-stuck='false' tiles='2 3 4 5 / 9 9 9 2 / 5 2 0 4 / 0 0 3 1'");
        boards.swap(0, 1, 0, 2);
        reads("[board.swaps, board.picked]", "[0,null]");

        boards.swap(2, 2, 2, 3);

        assertThat(boards.read("board.tiles")).matches("\\['2 3 4 5','9 9 9 2','[0-5] [0-5] [0-5] 4','5 2 3 1']");
    }

    @Test
    void aDragClearsAChainThatScoresMoreAsItGoesAndSendsItsMessages() {
        boards.show(CHAIN + "points='7' moves='9' target-score='500' collect='1:20' chain-message='On' settledMessage='Still'");
        boards.run("""
                window.seen = [];
                for (const name of ['Score', 'On', 'Still']) {
                    board.addEventListener(name, () => seen.push([board.score, board.chain, board.isBusy]));
                }""");

        boards.drag("board", 2, 3, 2, 4);
        reads("[board.isBusy, board.score]", "[true,0]");
        boards.run("await settle()");

        reads("heard", "['Match 3','Score 21','On 2','Match 3','Score 42','Still 2']");
        reads("seen", "[[21,1,true],[21,2,true],[63,2,true],[63,2,false]]");
        reads("board.tiles.slice(0, 2)", "['_ _ _ _ 4','2 _ _ 2 2']");
        reads("[board.swaps, board.movesTaken, board.movesLeft, board.cleared, board.goalsMet, board.isOver]", "[1,1,8,'0:3, 1:3',false,false]");
        reads(
                "['Swaps', 'Moves', 'Score', 'MovesLeft', 'Chain', 'Cleared:1', 'Cleared:0', 'Cleared:4'].map(name => [board.output(name), board.outOf(name)])",
                "[[1,9],[1,9],[63,500],[8,null],[2,null],[3,20],[3,0],[0,0]]");
    }

    @Test
    void messagesTakeOtherNamesOrNoneAndNoPointsKeepNoScore() {
        boards.show(CHAIN + "match-message='Pop' score-message='Points'");
        boards.run("board.addEventListener('Points', () => Object.assign(board, {matchMessage: '', scoreMessage: 'More'}))");
        boards.swap(2, 3, 2, 4);
        reads("heard", "['Pop 3','Points 30','More 60']");

        boards.show(CHAIN + "points='0'");
        boards.swap(2, 3, 2, 4);
        reads("[board.score, heard]", "[0,['Match 3','Match 3']]");
    }

    @Test
    void twoClicksSwapAndNewGemsFillTheGaps() {
        boards.show(PAINTED);
        boards.click("board", 2, 3);
        reads("[board.picked, board.cursor]", "[[2,3],null]");

        boards.click("board", 2, 4);
        boards.run("await settle()");

        reads("[board.swaps, board.picked, board.tiles.join().includes('_')]", "[1,null,false]");
    }

    @Test
    void aSwapThatLinesUpTooFewSlidesBackUnlessAnySwapIsAllowed() {
        boards.show(PAINTED + "match-length='4' only-matching-swaps='false' shuffle-when-stuck='false'");
        boards.swap(2, 3, 2, 4);
        reads("[board.swaps, board.score, board.tiles[4]]", "[1,0,'0 0 0 1 1']");

        boards.show(PAINTED);
        boards.drag("board", 0, 0, 1, 0);
        reads("[board.isBusy, await settle() > 0, board.swaps, board.tiles[0]]", "[true,true,0,'2 3 4 5 2']");
    }

    @Test
    void aSwapMadeWhileTheBoardIsBusyWaitsUntilItIsStill() {
        boards.show(PAINTED + "only-matching-swaps='false'");
        boards.drag("board", 0, 0, 1, 0);
        boards.drag("board", 3, 0, 4, 0);

        reads("[(await pass(0.1), board.swaps), (await settle(), board.swaps)]", "[1,2]");
    }

    @Test
    void aStuckBoardIsShuffledOnlyIfItMayBe() {
        String stuck = "deal='false' seed='1' gems='0-3' tiles='0 1 0 1 / 2 3 2 3 / 0 1 0 1 / 2 3 2 3' shuffle-message='Mixed' shuffle-sound='mix.wav' ";
        boards.show(stuck);
        reads("[heard, played, board.isOver, board.score]", "[['Mixed board'],['mix.wav'],false,0]");
        reads("board.tiles.join(' ').split(' ').sort().join('')", "'0000111122223333'");

        boards.show(stuck + "shuffle-when-stuck='false'");
        reads("[board.tiles[0], played]", "['0 1 0 1',[]]");
    }

    @Test
    void aLevelIsWonAtRestOnceBothGoalsAreMetAndThenTakesNoSwap() {
        boards.show(CHAIN + "target-score='30' collect='1:4'");
        boards.swap(2, 3, 2, 4);
        reads("[board.goalsMet, board.isOver]", "[false,false]");

        boards.show(CHAIN + "moves='1' target-score='30' collect='0:3' only-matching-swaps='false' win-sound='Sounds/win.wav'");
        boards.run("board.addEventListener('Level Complete', () => window.then = [board.goalsMet, board.isOver, board.isBusy])");
        boards.swap(2, 3, 2, 4);
        boards.swap(3, 4, 4, 4);

        reads("[heard.slice(4), then, played, board.swaps]", "[['Level Complete board'],[true,true,false],['Sounds/win.wav'],1]");
    }

    @Test
    void movesRunOutWithGoalsOrWithoutAndTheEndingsTakeOtherNames() {
        boards.show(CHAIN + "moves='1' target-score='999' out-of-moves-sound='sad.wav'");
        boards.swap(2, 3, 2, 4);
        reads("[heard.at(-1), played, board.isOver, board.goalsMet, board.movesLeft]", "['Out of Moves board',['sad.wav'],true,false,0]");

        boards.show(CHAIN + "moves='1' out-of-moves-message='Done'");
        boards.swap(2, 3, 2, 4);
        reads("heard.at(-1)", "'Done board'");

        boards.show(CHAIN + "swaps='4' score='100' cleared='0:5' collect='0:8' win-message='Hooray'");
        boards.swap(2, 3, 2, 4);
        reads("[heard.at(-1), board.swaps, board.score, board.cleared]", "['Hooray board',5,190,'0:8, 1:3']");
    }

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
        assertThat(secondsOfAMove(column + times.formatted(0, 0, 1)) / Math.sqrt(3)).isBetween(0.97, 1.03);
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
        reads("[board.paused, board.isBusy, board.score, board.cursor, picture() === before]", "[true,true,0,null,true]");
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
        boards.run("window.gems = () => board.tiles.join(' ').split(' '); window.before = gems(); board.shuffle(); await settle()");
        reads("[heard, gems().join() === before.join(), gems().sort().join() === before.sort().join()]", "[['Mixed board'],false,true]");
        boards.run("board.rewind(); await settle()");
        boards.swap(2, 3, 2, 4);

        boards.run("board.restart(); await settle()");

        reads("[board.swaps, board.score, board.cleared, gems()[0], board.tiles[4] === '0 0 3 1 1']", "[0,0,null,'9',false]");
    }

    @Test
    void rewindTakesBackGemsCountsAndRandomnessAlsoInMidMove() {
        boards.show(PAINTED + "moves='1'");
        boards.swap(2, 3, 2, 4);
        String after = boards.read("[board.tiles, board.score]");

        reads("[board.rewind(), board.swaps, board.score, board.cleared, board.isOver, board.rewind()]", "[true,0,0,null,false,false]");
        boards.run("await settle()");
        boards.drag("board", 2, 3, 2, 4);
        reads("(await pass(0.3), [board.rewind(), board.isBusy, board.score, board.tiles[4]])", "[true,false,0,'0 0 3 1 1']");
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

        boards.visitor.await(() -> boards.read("(await pass(0.5), board.isOver)").equals("true"));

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
        assertThat(boards.read("thrown(() => board.restore({...board.save(), inputs: [7]}))")).contains("damaged");
        reads("board.score", "90");

        boards.show("columns='40' collect='9:1'");
        assertThat(boards.read("board.error")).contains("columns: Must be a whole number from 3 to 16, not 40.", "collect:");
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

    private static double secondsOfAMove(String attributes) {
        boards.show(attributes);
        boards.drag("board", 1, 3, 0, 3);
        return boards.count("await settle()") / 60.0;
    }

    private static void reads(String expression, String json) {
        assertThat(boards.read(expression)).as(expression).isEqualTo(json);
    }
}
