package dev.gemfall.rules.generator;

import java.util.ArrayList;
import java.util.List;

/** The pictures that boards are shaped after, in the marks of {@link Silhouette}. */
final class SilhouetteStock {
    /** Of the text that one picture takes. */
    private static final int WIDTH = 13;

    /** A picture needs about 40 cells that its parts leave free, most in one open area, or its board is often stuck. */
    private static final String DRAWINGS = """
            Crown        Turtle       Whale        Trophy       Panda        Balloon      Frog         Ice Cream
            $   $   $       ...              bb     .......     tt     tt      .v.v.       ... ...        sss
            $. .$. .$    bb ... bb      .... bb    u...$...u    tt.....tt     v.....v      .*...*.       sssss
            .........    b..ggg..b     ......b     u..$.$..u     .......     .........    .........     .......
            .........     .gGGGg.     .........    u...$...u    ..qq.qq..    .........    .g.....g.    .........
            ..$.$.$..     .gGGGg.     .@.......     .......     ..qq.qq..    .........    .gg...gg.    .........
            .........     .gGGGg.     ...o.o.o.     .......     .........     .......     ..gGGGg..     .......
             .......      ..ggg..     ....o.o.       .....      ....t....      .....       .......      bbbbbbb
             nnnnnnn     bb.....bb     nnnnnn         uuu        ..ttt..       bbbbb      bb.....bb      bbbbb
             nnnnnnn     bb  b  bb      nnnn        uuuuuuu       .....         BBB       bbb   bbb       BBB

            Window       Teapot       Cottage      Pumpkin      Locomotive   Shield       Piggy Bank   Spaceship
              ....          bbb          nnn          ttt             nnn    ..  .  ..       $$$          sss
             ......          b          nnnnn       ...t...      bb  nnn     ....g....     p.....p       .sss.
            ........     b .....       nn...nn     .........     bb  ....    ....g....    .........      .....
            .mm..mm.     b......bb    nn.....nn    ..*...*..    .........    .gggGggg.    ..$...$..     .......
            .mm..mm.      ..o.o..b     .......     .........    ...c.c.c.    ....g....    .........     ...@...
            ........      .o.o.o.b     .......     .t.....t.    .........    b...g...b    ...ppp...     .......
            .mm..mm.      ..o.o.bb     .......     ..ttttt..    .........    bb..g..bb    ...ppp...    b.......b
            .mm..mm.      .......      ..bbb..      .......      BB...BB      bb...bb      .......     Bb.....bB
            bbbbbbbb       BBBBB       ..bBb..       .....       BB   BB        BBB        pp   pp     BB bbb BB

            Sunflower    Teddy        Bow Tie      Ghost        Strawberry   Sailboat     Lantern      Dominoes
              gg gg      bb    bb     bb     bb      .....       tt t tt         .           bb         ........
             ggg.ggg     b......b     b..   ..b     .......       ttttt         ..g        bbbbbb       .x.b.x.x
            gg.....gg     ..dd..      b.......b    ..*...*..     .......       ...gg      ........      ...b....
            g..c.c..g    ...dd...     B..c.c..B    .........    ..o.o.o..     ....gGg     .c....c.      .x.b.x.x
             ...c...     ........     B...*...B    .........    .........    .....gGGg    .c.qq.c.     .........
            g..c.c..g    ........     B..c.c..B    .........    .o.o.o.o.    .........    .c.qq.c.     x.x.b.x.
            gg.....gg     ......      b.......b    n.......n     .......     b.......b    .c....c.     ....b...
             ggg.ggg     bb....bb     b..   ..b    nnn.n.nnn      .o.o.       bbbbbbb     ........     x.x.b.x.
              gg gg      BBb  bBB     bb     bb    n n n n n       ...         BBBBB       bbbbbb      ........

            Funnel       Jumper       Watermelon   Robot        Mug          Volcano      Hedgehog     Envelope
            .v..v..v.     ..   ..     .........      b   b       . . .          sss          t t t      .......
            .........    .........    ..c...c..     .......     .......        .sss.         tttttt    .c.....c.
            .........    .........    ....c....     .qq.qq.     ..o.o..uu      ..s..        .....tt    ..c...c..
            .........    x.x.x.x.x    g.c...c.g    b.qq.qq.b    .o.o.o..u     .......      .......t    ...c.c...
            b.......b     x.x.x.x     g.......g    B.......B    ..o.o...u     .......     ..@.....t    ....c....
             b.....b      .......     Gg.....gG    b.......b    .......uu    .........    ........t    mm.....mm
              b...b       .......      GgggggG      .......     .......      t.......t     .......t    mm.mmm.mm
              bb.bb       .......       GGGGG       .bbbbb.      uuuuu       tt.....tt     ........     ..mmm..
               BBB        nnnnnnn                   .......                  tttt tttt      ..  ..

            Cauldron     Rabbit       Bridge       Sheep        Fountain     Tennis Court Present      Pirate
              . . .       gg   gg     v v   v v      nnnnn        .....        .....       xx  xx         bbb
             .o.o.o.      gg   gg     .........     nnnnnnn      .oo.oo.      .......       xxxx        bbbBbbb
            ...o.o...     gg...gg     .........    nn.....nn    .o..o..o.    .........    ...gg...     bb.....bb
            ..o.o.o..     .......     .........    n.*...*.n    .o..o..o.    c.c.c.c.c    ...gg...      .......
            .........    ..*...*..    .........     .......     ....o....    ff.....ff    gggGGggg      .qq..@.
            t.......t    .........    ..bbbbb..     .......     u.......u    FFf...fFF    ...gg...      .qq....
            t.......t    ....x....    .bb   bb.     .......     uu.....uu    FFf...fFF    ...gg...      .......
             ttttttt      .xx.xx.     BB     BB      ..@..       uuuuuuu     fff...fff    ...gg...      ..bbb..
             tt   tt       .....                     .....                                               .....

            Hourglass    Ladybird     Bell         Snail        Lion         Cupcake      Aquarium     Parachute
            .v.v.v.v.      b   b         bbb             . .     bb b bb         s         .......       .....
            .........       bbb         .....       gggg ...    bbb...bbb      sssss        .....       .dd.dd.
             .......      ...b...      .......     g....g...     b.....b      .......      .......     ..dd.dd..
              .....      .x..b..x.     ...*...     g.GG.g...    b.*...*.b    ..x.x.x..    .........    .........
                         ..x.b.x..     .......     g.G..g...    b.......b    .........    ..qq.qq..    .........
              .....      ....b....     .*...*.     g.Gggg...    b...@...b    .........    t.qq.qq.t     c.....c
             .......     .x.....x.    .........    g........     b.....b      b.b.b.b     t.......t     .c...c.
            ...bbb...     ..x.x..     bbbbbbbbb     .......     bb.....bb     b.b.b.b     tt..t..tt     ..c.c..
            .bbBBBbb.      .....         BBB        bbbbbbb       bbbbb        BBBBB       ttttttt       bbbbb

            Tulip        Dice         Tractor      Target       Dresser      Umbrella     Bat          Nest
            s   s   s     bbbbbbb      nnnn          .....       ......         nnn       t       t      .. ..
            ss sss ss    b.......b     ....  b      .ggggg.     ........      nnnnnnn     tt . . tt     .v...v.
            .........    b.x...x.b     ....  b     .g.....g.    .u.uu.u.     nn.....nn    t.......t    ....v....
            .........    b.......b    .........    .g.GGG.g.     bbbbbb      .........    t..*.*..t    .........
            .........    b...x...b    .........    .g.G@G.g.    ........     .........    t.......t    .........
             .......     b.......b    .........    .g.GGG.g.    ........      .......     t.......t    b..u.u..b
            t ..... t    b.x...x.b    bbb......    .g.....g.    .u.uu.u.       .....      t.......t    bb.uuu.bb
            tt ... tt    b.......b    bBb....bb    b.ggggg.b    bbbbbbbb         b b        .....       bbbbbbb
             ttt.ttt      bbbbbbb     bbb    bb    bb ... bb    B      B         bbb         ...         BBBBB

            Post Box     Cat          Gemstone     Temple       Leaf         Saucer       Purse        Fir Tree
              nnnn       t       t      sssss          b             ....       ooo          uu            s
             nnnnnn      tt     tt     ..sss..       bbBbb         ..ggg.      o...o       uu..uu         sss
            ........     tt.....tt    ....s....    bbbbbbbbb      ..ggGg.     .......      ......        .sss.
            ..mmmm..     ..*...*..    .........     .......      ..ggGgg.    .........    ........      ..o.o..
            ........     .........    $.......$     c.c.c.c      .ggGgg..    .*..*..*.    ...qq...      .......
            ........     ggg.@.ggg     $.....$      .......     ..gGgg..     .........    .$.qq.$.     ..o.o.o..
            .mm..mm.     .........      $...$       c.c.c.c     b.Ggg...      .......     ..$..$..     .........
            .mm..mm.     .gg...gg.       $$$       .........    bb.....        bbbbb      ...$$...     .o.o.o.o.
             bb  bb        .....                   BBBBBBBBB    Bbb.          BB   BB      ......         ...

            Ram          Stairway     Clover       Potion       Penguin      Drum         Waterfall    Pineapple
            bbb   bbb    vv.           gg   gg        bb          ttttt      bb     bb    .v.v.          t t t
            b b...b b    ..v.         gGGg gGGg       bb         t.....t      bb...bb     ..v..           ttt
            bb.....bb    ......       gG.....Gg      ....        ..*.*..      .......     .....          .....
             .......     ........      ..o.o..      .o..o.       .......     .........    .........     ..ggg..
             .*...*.     bb.......     .o.+.o.     ........     t.......t    .c.c.c.c.    bbb......    ..ggGgg..
             .......     BBb......     ..o+o..     o..qq..o     t..nnn..t    ..c.c.c..      b......    ..gGGGg..
             .......      BBb.....    gG.....Gg    ...qq...     t.nnnnn.t    .c.c.c.c.      B......    ..ggGgg..
              .nnn.        BBbb...    gGGg gGGg    .o....o.      .nnnnn.     .........      B......     ..ggg..
               nnn          BBBBB      gg   gg      ......       bb   bb      bbbbbbb       BBbbbbb      .....

            Carousel     Radio        Caravan      Pinwheel     Scales       Peacock      Submarine    Toy Box
               sss             b       nnnnnn        bbb           .v.         .....         bb         ..  ..
             sssssss          b       nnnnnnnn        bb...      v.....v      .o.o.o.        b         .dd..dd.
            .........     .......     ........      .......b    .........    .o.....o.     ......      .dd..dd.
             .......     .........    .mm..mm.      ..g.g.bb    .........    ...ggg...    ........b    ........
             .c.c.c.     ..*...*..    .mm..mm.     bb..G..bb    $$$...$$$    .o.gGg.o.    .qq.qq..B    ........
             .c.c.c.     .........    .........    bb.g.g..     bbb...bbb    ...gGg...    .qq.qq..B    ........
             .......     .ccccccc.    .........    b.......       .....       ..gGg..     ........B    b......b
            .........    .........     bb  bb       ...bb         .....        .ggg.       .......b    bbb..bbb
            ppp...ppp     bb   bb      BB  BB          bbb       BBBBBBB        . .         .....      BBBBBBBB

            Boot         Goalmouth    Mask         Doughnut     Juggler      Sundae       Viking       Well
            nnnnn         ..v.v..     t       t      sssss         .v.          ooo       n       n      bbbb
            nnnnn        ....v....    tt ... tt     sssssss      .v...v.       .ooo.      n  bbb  n     bb..bb
            ...x.        .........    .........    ..x...x..    .........     .......     nnbbbbbnn    bb....bb
            ..x..        .........    .ccc.ccc.    .........    .........    .........     .......      ......
            ...x...      .........    .c@c.c@c.    .x.. ..x.    .........    .........     .*...*.      ..qq..
            ..x..x..     b.fffff.b    .ccc.ccc.    .........    bbb...bbb    u.......u     .......      ..qq..
            ......x..    b.fffff.b    .........    ..x...x..     .......      u.....u      .......      ......
            .........    b.fffff.b     .......      ...x...      ..bbb..       uu.uu       t.....t     ........
            uuu uuuuu    BB     BB      .. ..        .....       .B   B.        uuu         ttttt      bbbbbbbb

            Kite         Wardrobe     Two Ponds    Walrus       Abacus       Pagoda       Hen          Market Stall
                g         bbbbbbb        .v.         .....      b       b        n         tt           sssssss
               .g.       .........     .v...v.      .......     b.......b      nnnnn       ...    b    s.s.s.s.s
             ...g...     .mm...mm.    .........    ..*...*..    bxxx....b      .....      ..*.   bb     .......
            .gggGggg.    .mm...mm.    t.......t    .........    b.......b    n.......n     ........     .......
            ....g....    .mm.@.mm.                 ...ttt...    b....xxxb    nnn...nnn     ...ggg..     .......
             ...g...     .........    .........    .tt.t.tt.    b.......b     .......      ..gGGg..     .......
             ...g...     .........    t.......t    .t.....t.    bxxx....b     .......      ...gg..     .p.p.p.p.
              x...x       .......     tt.....tt     t.....t     b.......b    ..u...u..      .....      bbbbbbbbb
               xxx        BB   BB      ttttttt      t     t     BB     BB    uuu...uuu      uuuuu      B       B

            Candelabra   Apothecary   Cloud        Heart
            s   s   s      .....         ...        ss   ss
            s .sss. s     .......      ..v.v..     ssss ssss
            .........    .qq...qq.    .v.....v.    .........
            .........    .qq...qq.    .........    ..$$.$$..
            c...c...c    .bb...bb.    .........    ..$$$$$..
            .c..c..c.    .........    .o.o.o.o.     ..$$$..
             .ccccc.     .........    o.o.o.o.o     ...$...
              .....       ..uuu..      o.o.o.o       .....
              bbbbb       bbbbbbb                     ...
            """;

    static final List<Silhouette> ALL = read();

    private SilhouetteStock() {}

    private static List<Silhouette> read() {
        List<Silhouette> all = new ArrayList<>();
        List<String> band = new ArrayList<>();
        for (int start = 0, end; start <= DRAWINGS.length(); start = end + 1) {
            end = start == DRAWINGS.length() ? start : DRAWINGS.indexOf('\n', start);
            if (end > start) {
                band.add(DRAWINGS.substring(start, end));
                continue;
            }
            for (int left = 0; left < band.get(0).length(); left += WIDTH) {
                all.add(cutOut(band, left));
            }
            band.clear();
        }
        return List.copyOf(all);
    }

    private static Silhouette cutOut(List<String> band, int left) {
        List<String> lines = new ArrayList<>();
        for (String line : band) {
            lines.add((line + " ".repeat(left + WIDTH)).substring(left, left + WIDTH));
        }
        return new Silhouette(lines.remove(0).trim(), lines).trimmed();
    }
}
