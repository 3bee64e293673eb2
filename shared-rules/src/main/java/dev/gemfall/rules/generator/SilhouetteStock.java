package dev.gemfall.rules.generator;

import java.util.ArrayList;
import java.util.List;

/** The pictures that boards are shaped after, in the marks of {@link Silhouette}. */
final class SilhouetteStock {
    /** Of the text that one picture takes. */
    private static final int WIDTH = 13;

    /** A picture needs about 50 cells, most of them in one open area, or its board is often stuck. */
    private static final String DRAWINGS = """
            Crown        Teapot       Bell         Turtle       Whale        Tulip        Present      Cat
            *   *   *        #            .           ...        . .         .   .   .     ..  ..      #       #
            .. ... ..       ...         .....      ## .*. ##      .    ##    .. ... ..      ....       ##     ##
            .........    . .....        ..*..      #.......#     ..... #     .o..o..o.    ........     .........
            ..*...*..    ..oo*oo..     .......      .ooooo.     ....... .    .oo*o*oo.    ..*oo*..     ..*...*..
            .ooo*ooo.     .o*o*o .     .*ooo*.      .o*o*o.     ..*......    .*ooooo*.    oooooooo     .........
            .ooooooo.     .ooooo .     .ooooo.      .*ooo*.     ......*..     .ooooo.     ..*oo*..     oo..*..oo
             ooooooo      ..ooo...    .ooooooo.     ..o*o..     .ooo*oo.       .....      #..oo..#     .ooo.ooo.
             #######       .....      ####o####    #.......#     oooooo#     ## ... ##    ###oo###      .ooooo.
                           #####         ###       ##  #  ##      #####       #######                    #####

            Boot         Spaceship    Frog         Balloon      Snail        Trophy       Pumpkin      Robot
             .....           .         ..   ..       .....      . .           .......         #         .    .
             .*.*.          ...       .*.....*.     .o.o.o.     ...  ...     ....*....     .......      ......
             .....         .....      .........    .*o.o.o*.    .*. .....    . ooooo .    .........     .*..*.
             .o*o.        ...*...     .........    ..o*o*o..    ....oooo.    ..o*o*o..    ..*...*..     ......
             .ooo...      ..ooo..      .ooooo.     .*o.o.o*.     ...o**o.     .ooooo.     .o..*..o.    #.oooo.#
             .oo*....     .*o*o*.      .o*o*o.     ..o.o.o..     ...o*oo.      .ooo.      .oo...oo.    #.o**o.#
             .ooooo*.    ...ooo...    #.ooooo.#     .......      ...oooo.      .....      .ooooooo.    #.oooo.#
             .ooooooo    #..ooo..#    ##.....##      .....       #......#      #####      #.ooooo.#     ......
             ### ####    ## ### ##    ###   ###       ###         #######     #######      ### ###      ##  ##

            Pinwheel     Shield       Rabbit       Duckling     Lantern      Strawberry   Hourglass    Sailboat
              ...        ..  .  ..     ..   ..      ...            ###        ## # ##     .........        .
              .... ##    .........     .o   o.     ..*..          .....        .....      ..*...*..       ...
              .*....#    ..*.o.*..     .o...o.     #....   .     .......     .........     ...*...       ..o..
             ..ooo*..    .ooooooo.     .......       .......     #..o..#     .*o*o*o*.      .....       ..oo*..
            ...o*o...    .ooo*ooo.    ..*...*..     ....*...     #.ooo.#     .ooooooo.      ..o..      ..*ooo...
            ..*ooo..     #.*.o.*.#    .........     .oo*ooo.     #.o*o.#      .*o*o*.       .ooo.      ..ooooo*.
            #....*.       #..o..#     .ooo*ooo.     .ooooo*.     #.ooo.#      .ooooo.      .oo*oo.        ...
            ## ....        #...#       .ooooo.       .oooo.      .*...*.       .*o*.      .o*ooo*o.    ##.....##
                ...         ###         #####       #######     .........       ...       #########     #######

            Bear         Pagoda       Gemstone     Mug          Ladybird     Padlock      Umbrella     Hedgehog
            ##     ##        .         .......       . .          #   #        ....          ...          # # #
            #.......#      .....      ..*...*..    .......         ...        ......       .......       ......#
             .......      ...*...     ....*....    .........     .......      ..  ..      ..*.*.*..      ..*.*.
            ..*...*..      .....      ooooooooo    .o*o*o. .    .oo...oo.    ........     .ooooooo.     ..ooooo#
            .........    ..*...*..    #.o*o*o.#    .ooooo. .    .*oo.oo*.    ..*..*..     ooooooooo    .*.o*o*o
            ...ooo...     .ooooo.      #.ooo.#     .oo*oo...    ooo*.*ooo    .oooooo.     #.*...*.#    ....oooo#
            ..oo*oo..    #.o*o*o.#      #.o.#      .ooooo.      o*oo.oo*o    .oo**oo.      .......      .......
             .ooooo.      .ooooo.        ###        .....        ooo.ooo     #oooooo#       .....        ## ##
              #####      ####o####                 #######        ## ##      ########       #####

            Pineapple    Bat          Fountain     Locomotive   Penguin      Cauldron     Clover       Leaf
              # # #      .       .       ...        ..  ....       ...         . . .       ..  ..           ....
               ###       .. . . ..     . ... .      ..  .**.      .*.*.      .........    ........        ....o.
              .....      .........     ...*...      ........      .....       .*.*.*.     .*o..o*.       ..*.o..
             ..*.*..     o..*.*..o    .........    .........     ...*...      .......      .oooo.       ....o*..
             .*o*o*.     oo.....oo    .*..o..*.    .*ooooo*.    ...ooo...    .ooooooo.     .oooo.       .*ooo..
             oo*o*oo     oo*.o.*oo    ...ooo...    .ooooooo.    #.ooooo.#    .o*o*o*o.    .*o..o*.      ..oo.*.
             o*o*o*o     oo..o..oo    #.oo*oo.#    #........    #.o*o*o.#    .ooooooo.    #......#      .oo...#
             .ooooo.     # #...# #    ##ooooo##    ####.####     .ooooo.      #ooooo#      ##  ##       #...##
              .....         ###        #######      ##   ##      ### ###      ## # ##                  ##

            Temple       Sunflower    Ghost        Swan         Horseshoe    Cupcake      Bridge       Submarine
                .          # # #        .....       ...         ##     ##        *        . . . . .        ..
              .....       .......      .......     #.*.         ...   ...      .....      .........       ...
            ....*....    #..*.*..#     .*...*.       ..   ..    .*.   .*.     ..*.*..     .*.*.*.*.       ....
            .........     ..ooo..      .......       .......    ...   ...    .*.....*.    .........     .......#
             #.#.#.#     #.*o*o*.#    ....*....     ....oo*.    .........    .........    ooooooooo    .........
             o.o.o.o      ..ooo..     ..ooooo..    ...oo*oo.    .*o...o*.     o.o*o.o     oo*ooo*oo    .o*o*o*o.
             o*o*o*o     #..*.*..#     o*ooo*o     ..ooooo.     .ooooooo.     o#o#o#o     ##o...o##    .ooooooo.
             o.o.o.o      .......      ooooooo      .......      .o*o*o.      o#o#o#o     ##.   .##     .......#
            #########      # # #       # # # #       #####        #####        #####      ###   ###      #####

            Jellyfish    Drum         Fir Tree     Elephant     Mask         Scallop      Tent         Key
              .....      .      .        .*.         ....       ..     ..      . . .          #         ...
             .......      ......        .....       .......     .........     .......        ...       .....
            ..*ooo*..    ........      .......     ..*.oo...    .ooo.ooo.    .o.o.o.o.      .....      ..*......
            .ooo*ooo.    #.*..*.#     ...*o*...    ....ooo*.    .o*o.o*o.    .o*o*o*o.     ...*...     ......*..
            ooooooooo    #oooooo#      ..ooo..     . ..oo...    .ooo.ooo.    .o.o.o.o.     .......     .ooo.ooo.
            .........    #o*oo*o#      .*ooo*.     . .......    ....*....     .ooooo.     ..*.o.*..    .o*o.....
            .*.*.*.*.    #oooooo#     .ooo*ooo.    . .oo*oo     #.......#      .*o*.      ...ooo...     ooo....#
            .#.#.#.#.    ........     ooooooooo    # ##  ##      #.*.*.#      ##...##     #.ooooo.#      ##  # #
             # # # #      ######        #####        ##  ##       #####       #######     ###ooo###

            Spinning Top Jumper       Lotus        Hen          Saucer       Ram          Ice Cream    Whirlpool
               ...        ..  ..          .          ##            ...        ..   ..       .....         ....#
              .....      ........      . ... .      ....   .      ..*..      #.......#     ..*.*..      .......#
             .......     ...**...      ...*...     #.*..  ..      .....      #.......#    ....*....    ..oooo..#
            ..*.*.*..    #oooooo#     ....o....     ........    .........    ##.*.*.##    ..*...*..    ..o.*....
            ooooooooo    #o*oo*o#     .*.ooo.*.     ...ooo*.    o*o*o*o*o     .......     .........    ..o* *o..
            .oo*o*oo.     oooooo      ..oo*oo..     ..o*oo..    ooooooooo     ..ooo..      ooooooo     ....*.o..
            #.......#     .*..*.       .ooooo.       ..ooo.      .......      .ooooo.      #ooooo#     #..oooo..
             ##...##      ......      ##.....##       ....       #.....#       .o*o.        #o*o#      #.......
               ###        ######       #######        # ##      ##  #  ##       ###          ###        #....

            Anvil        Beetle       Kite         Armchair     Carousel     Bow Tie      Eagle        Dinosaur
            .........     #     #        ..        ....             *        ..     ..       ...            ...
            .........      #...#        ....       .*..           .....      ...   ...    .. .*. ..        ...*.
             .*.*.*.      .......      ..oo..      ....   ..    .........    .o.....o.    .........      # .....
              ooooo      #..*.*..#    .*.oo.*.     .*.......    o*o*o*o*o    .oo.*.oo.    oo.....oo     #......
              .ooo.       .ooooo.     oooooooo     ......*..     .......     #*ooooo*#    ooo*.*ooo    #.......
             ..o*o..     #.o*o*o.#    ..*oo*..     .oooooo..     #.#.#.#     #oo.*.oo#    ooo.o.ooo    #..o*oo.
             .......      .ooooo.     #..oo..#     .oo*o*ooo     .*.*.*.     #o.....o#     ...o...     ...ooo*.
            ##.....##    #..o*o..#     #....#      #ooooooo#     ooooooo     ##.   .##      #...#       ..oooo.
            #########       ...         ####       ##     ##    #########    ##     ##     ## # ##       ## ##

            Candle       Koala        Wishing Well Staircase    Peacock      Nest         Lyre         Tractor
               .*.       ...   ...      ....             ...      . . .        .. ..      ..     ..     ....
              .....      .o.....o.     ......           ..*.     .......      .......      .......      .**.  .
              .....      .o.....o.    ........         .....    .*o*o*o*.     .*.*.*.      .o.o.o.      ....  .
              .*.*.       ..*.*..      .*..*.         ..*.o.    .ooooooo.    .........    ..o*o*o..    .........
             .......      ...#...      ......        ....oo#    *o*o.o*o*    ..ooooo..    .*o.o.o*.    .oooo.*..
            ...ooo...     ...#...      oooooo       ..*.ooo#    oooo.oooo    #.o*o*o.#    ..o*o*o..    .oooooooo
            ...o*o...     .*ooo*.     #oo**oo#     ....ooo##     #.....#     ##ooooo##    #.o.o.o.#    ###......
            #.ooooo.#      ooooo      #oooooo#     ..oooo###      #...#       ##...##      #.....#     ###...###
             #######      ### ###     ########      ########       ###         #####        #####       #     #

            Turnip       Throne       Window       Stocking     Fan          Spider       Cottage      Chalice
             # # # #       . . .        ....          #####       .....      #  ...  #       ...       .........
              #...#        .....       ......         .....      .o.o.o.      #.....#      .......     .*.....*.
             .......       .*o*.      ..*##*..        .*.*.     ..o*o*o..      .*.*.      ....*....    .oo.*.oo.
            ....*....      .ooo.      ...##...        .....     o*o.o.o*o    ##.....##    .........    .ooooooo.
            ..*ooo*..    ...o*o...    oo....oo       ..ooo.     .ooooooo.     ..ooo..      .*...*.      .o*o*o.
            .ooooooo.    .........    o*....*o      ..*ooo.     ...*o*...    #.oo*oo.#     ...o...       .ooo.
             .oo*oo.     .*ooooo*.    oo.##.oo     ...ooo*.      .......      .ooooo.      o.ooo.o       .....
              .ooo.      #ooooooo#    oo.##.oo     #.oooo.        #...#      #..ooo..#     ooooooo       #...#
               ###       ##  #  ##     ######       ###..          ###       #  ...  #    ####o####     #######

            Compass      Toffee       Gateway      Haystack     Camel        Top Hat      Lobster      Flag
               ###            ..##    .. ... ..      ....       ...           .......     ..     ..    .....
             .......        .....#    .........     ......      .*. .. ..     .......     #..   ..#    .........
             .*.o.*.      ....*...    .*..*..*.     ..**..      .........     ..*.*..     #...*...#    ..*o..*..
            #..ooo..#     ..ooo...    .........    ........      ........     .......       .....      .oooooooo
            #ooo*ooo#     .*ooo*.     oo*...*oo    .*oooo*.      ..o*o*o.     .ooooo.      ..*o*..     ..*o..*..
            #..ooo..#    ...ooo..     ooo...ooo    oooooooo      ..oooooo     .o*o*o.     #..ooo..#    ...o.....
             .*.o.*.     ...*....     #oo. .oo#    #o*oo*o#       ......     .........      .o*o.      ...o.....
             .......     #.....       ##o. .o##    ###  ###       ##  ##     #.......#     #.ooo.#     ### #####
               ###       ##..         ###. .###                               #######      #######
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
