package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The element's properties, outputs and messages. */
class MatchBoardRulesIT extends OnAPageOfBoards {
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
        boards.show(CHAIN
                + "points='7' moves='9' target-score='500' collect='1:20' chain-message='On' settledMessage='Still'");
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
        reads(
                "[board.swaps, board.movesTaken, board.movesLeft, board.cleared, board.goalsMet, board.isOver]",
                "[1,1,8,'0:3, 1:3',false,false]");
        reads(
                "['Swaps', 'Moves', 'Score', 'MovesLeft', 'Chain', 'Cleared:1', 'Cleared:0', 'Cleared:4'].map(name => [board.output(name), board.outOf(name)])",
                "[[1,9],[1,9],[63,500],[8,null],[2,null],[3,20],[3,0],[0,0]]");
    }

    @Test
    void messagesTakeOtherNamesOrNoneAndNoPointsKeepNoScore() {
        boards.show(CHAIN + "match-message='Pop' score-message='Points'");
        boards.run(
                "board.addEventListener('Points', () => Object.assign(board, {matchMessage: '', scoreMessage: 'More'}))");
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
        String stuck =
                "deal='false' seed='1' gems='0-3' tiles='0 1 0 1 / 2 3 2 3 / 0 1 0 1 / 2 3 2 3' shuffle-message='Mixed' shuffle-sound='mix.wav' ";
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

        boards.show(CHAIN
                + "moves='1' target-score='30' collect='0:3' only-matching-swaps='false' win-sound='Sounds/win.wav'");
        boards.run(
                "board.addEventListener('Level Complete', () => window.then = [board.goalsMet, board.isOver, board.isBusy])");
        boards.swap(2, 3, 2, 4);
        boards.swap(3, 4, 4, 4);

        reads(
                "[heard.slice(4), then, played, board.swaps]",
                "[['Level Complete board'],[true,true,false],['Sounds/win.wav'],1]");
    }

    @Test
    void movesRunOutWithGoalsOrWithoutAndTheEndingsTakeOtherNames() {
        boards.show(CHAIN + "moves='1' target-score='999' out-of-moves-sound='sad.wav'");
        boards.swap(2, 3, 2, 4);
        reads(
                "[heard.at(-1), played, board.isOver, board.goalsMet, board.movesLeft]",
                "['Out of Moves board',['sad.wav'],true,false,0]");

        boards.show(CHAIN + "moves='1' out-of-moves-message='Done'");
        boards.swap(2, 3, 2, 4);
        reads("heard.at(-1)", "'Done board'");

        boards.show(CHAIN + "swaps='4' score='100' cleared='0:5' collect='0:8' win-message='Hooray'");
        boards.swap(2, 3, 2, 4);
        reads("[heard.at(-1), board.swaps, board.score, board.cleared]", "['Hooray board',5,190,'0:8, 1:3']");
    }
}
