package dev.gemfall.client.admin.boardeditor;

import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.board.painting.PieceSpriteNames;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.LayeredKind;
import dev.gemfall.rules.match.level.GemKinds;
import dev.gemfall.rules.match.level.TileWord;
import dev.gemfall.rules.match.obstacle.BuriedMail;
import dev.gemfall.rules.match.obstacle.FlaskRack;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The controls for what follows a word's colon: layers, the colours of flasks, the size of mail. */
record BrushOptions(Element place, Theme theme, GemKinds gems, Kind kind, Consumer<String> chosen) {

    /** Shows the options of {@code word}, and hands on each new word that they make. */
    static void show(Element place, Theme theme, GemKinds gems, TileWord word, Consumer<String> chosen) {
        place.setText("");
        int thing = word.thing(gems);
        if (thing != PackedThing.NONE) {
            new BrushOptions(place, theme, gems, PackedThing.kind(thing), chosen).build(PackedThing.state(thing));
        }
    }

    private void build(int state) {
        if (kind instanceof LayeredKind layered && layered.mostLayers() > 1) {
            Element layers = counter("Layers", layered.mostLayers(), state);
            layers.on("change", () -> choose(layers.value()));
        } else if (kind instanceof BuriedMail) {
            List<Element> sides = List.of(
                    counter("Width", Cell.SIDE, BuriedMail.width(state)),
                    counter("Height", Cell.SIDE, BuriedMail.height(state)));
            sides.forEach(side -> side.on("change", () -> choose(join("x", sides))));
        } else if (kind instanceof FlaskRack) {
            List<Element> slots = new ArrayList<>();
            for (int slot = 0; slot < FlaskRack.SLOTS; slot++) {
                slots.add(flask(slot, FlaskRack.colourIn(state, slot)));
            }
            slots.forEach(slot -> slot.on("change", () -> choose(join(",", slots))));
            SmallWidgets.add(place, "small", "hint", "With none chosen, it has four at random.");
        }
    }

    /** In the rules' own spelling, which leaves out a default. */
    private void choose(String detail) {
        int state = kind.read(detail.isEmpty() ? null : detail, gems.numbers());
        chosen.accept(TileWord.of(PackedThing.of(kind, state), gems).text());
    }

    private Element counter(String label, int most, int now) {
        Element field = place.add("label", "field");
        field.add("span").setText(label);
        Element select = field.add("select");
        for (int count = 1; count <= most; count++) {
            SmallWidgets.option(select, String.valueOf(count), String.valueOf(count));
        }
        select.setValue(String.valueOf(now));
        return select;
    }

    private Element flask(int slot, int now) {
        Element select = place.add("select");
        select.setAttribute("aria-label", "Flask " + (slot + 1));
        SmallWidgets.option(select, "", "Flask " + (slot + 1));
        for (int colour = 0; colour < gems.count(); colour++) {
            String name = theme.messages().text(PieceSpriteNames.nameOf(PackedThing.gem(colour)));
            SmallWidgets.option(select, String.valueOf(gems.number(colour)), name);
        }
        select.setValue(now == Gem.NO_COLOUR ? "" : String.valueOf(gems.number(now)));
        return select;
    }

    private static String join(String separator, List<Element> selects) {
        return String.join(separator, Lists.filter(Lists.map(selects, Element::value), value -> !value.isEmpty()));
    }
}
