package dev.gemfall.rules.match.kind;

import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.rules.tree.SpellingHints;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A kind that loses a layer to every hit. Its state is the layers left, written {@code box:3}. */
public abstract class LayeredKind extends Kind {
    private final int usual;
    private final int most;

    protected LayeredKind(String word, CellLayer layer, String goal, int usual, int most, KindTrait... traits) {
        super(word, layer, goal, traits);
        this.usual = usual;
        this.most = most;
    }

    public final int mostLayers() {
        return most;
    }

    @Override
    public final int read(@Nullable String detail, List<Integer> gems) {
        int layers = detail == null ? usual : Numbers.parse(detail);
        if (layers < 1 || layers > most) {
            throw new IllegalArgumentException(SpellingHints.quote(word()) + " has 1 to " + most + " layers, written "
                    + word() + ":" + most + ".");
        }
        return layers;
    }

    @Override
    public final @Nullable String print(int state, List<Integer> gems) {
        return state == usual ? null : String.valueOf(state);
    }

    @Override
    public final int layers(int state) {
        return state;
    }

    @Override
    public void hit(BoardActions actions, int cell, HitType hit) {
        int layers = actions.state(layer(), cell);
        if (layers > 1) {
            actions.put(cell, this, layers - 1);
        } else if (layer() == CellLayer.PIECE) {
            actions.destroy(cell);
        } else {
            actions.remove(layer(), cell);
        }
    }
}
