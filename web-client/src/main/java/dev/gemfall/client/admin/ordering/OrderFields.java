package dev.gemfall.client.admin.ordering;

import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.api.model.GenerationRequest;
import dev.gemfall.client.shared.board.painting.PieceSpriteNames;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.generator.GenerationOrder;
import dev.gemfall.rules.generator.Thing;
import dev.gemfall.rules.match.board.KindCatalogue;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.tree.Numbers;
import java.util.List;
import java.util.Map;

/** The fields of an order that its page and the editor share: the win rate, the things, and the optional keys. */
public final class OrderFields {
    public static final String TEMPLATES = "pages/ordering.html";

    private static final List<String> WHOLE_KEYS = List.of("columns", "rows", "colours", "moves", "seed");
    private static final int SEEDS = 1_000_000;

    private final Element root;
    private final Theme theme;

    public OrderFields(Element place, Theme theme) {
        this.theme = theme;
        root = place.append(theme.build("order-fields"));
        List<String> others = Thing.words();
        for (Kind kind : KindCatalogue.kinds()) {
            if (others.remove(kind.word())) {
                addThing(kind.word(), PieceSpriteNames.ofKind(kind));
            }
        }
        Map<String, String> sprites = Map.of("teleports", "teleport-in", "separators", "separator", "slide", "way-out");
        others.forEach(word -> addThing(word, sprites.getOrDefault(word, word)));
        offer("columns", GenerationOrder.SHORTEST_SIDE, Cell.SIDE);
        offer("rows", GenerationOrder.SHORTEST_SIDE, Cell.SIDE);
        offer("colours", GenerationOrder.FEWEST_COLOURS, Gem.MOST_COLOURS);
        offer("moves", GenerationOrder.FEWEST_MOVES, GenerationOrder.MOST_MOVES);
        field("winRate").setAttribute("min", percent(GenerationOrder.LEAST_WIN_RATE));
        field("winRate").setAttribute("max", percent(GenerationOrder.MOST_WIN_RATE));
        root.on("input", this::nameThings);
        nameThings();
    }

    /** With a new seed each time, unless one is typed. */
    public GenerationRequest read() {
        JsonValue keys = new JsonValue(Map.of("seed", (int) (Math.random() * SEEDS)));
        for (String key : WHOLE_KEYS) {
            String typed = field(key).value();
            keys = typed.isEmpty() ? keys : keys.with(key, Numbers.parse(typed));
        }
        String symmetry = field("symmetry").value();
        return new GenerationRequest(keys)
                .winRate(Math.round(Double.parseDouble(field("winRate").value())) / 100.0)
                .things(Lists.map(checked(), Element::value))
                .symmetry(symmetry.isEmpty() ? null : symmetry);
    }

    /** In percent, as it is typed. */
    public String winRate() {
        return field("winRate").value();
    }

    /** But for the seed, so that the next order gives other levels. */
    void show(GenerationRequest order) {
        field("winRate").setValue(percent(order.winRate()));
        for (String key : List.of("columns", "rows", "colours", "moves", "symmetry")) {
            field(key).setValue(NumberFormat.typed(order.json().raw(key)));
            if (order.json().raw(key) != null) {
                root.find("details").setAttribute("open", "");
            }
        }
        root.findAll(".thing input")
                .forEach(box -> box.setChecked(order.json().values("things").contains(box.value())));
        nameThings();
    }

    private void addThing(String word, String sprite) {
        Element label = root.find(".things").append(theme.build("order-thing"));
        String name = theme.messages().text("thing." + word);
        label.setAttribute("data-id", word);
        label.setAttribute("title", name);
        label.find("input").setAttribute("value", word);
        label.find("input").setAttribute("aria-label", name);
        theme.addSprite(label, sprite, "");
    }

    private void nameThings() {
        List<String> names = Lists.map(checked(), box -> box.attribute("aria-label"));
        root.find(".chosen-things").setText(names.isEmpty() ? "None is chosen." : String.join(", ", names));
    }

    private void offer(String key, int least, int most) {
        for (int number = least; number <= most; number++) {
            SmallWidgets.option(field(key), String.valueOf(number), String.valueOf(number));
        }
    }

    private List<Element> checked() {
        return root.findAll(".thing input:checked");
    }

    private Element field(String name) {
        return root.find("[name=" + name + "]");
    }

    private static String percent(double rate) {
        return String.valueOf((int) Math.round(rate * 100));
    }
}
