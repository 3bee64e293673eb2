package dev.gemfall.client.game.sync;

import dev.gemfall.client.shared.api.model.Accepted;
import dev.gemfall.client.shared.api.model.GameView;
import dev.gemfall.client.shared.api.model.Input;
import dev.gemfall.client.shared.api.model.LevelDetail;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.api.model.State;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.client.shared.platform.Storage;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.tree.TextSplitter;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The player's open game of each mode, kept in storage so that it opens without the server. An entry is made of lines,
 * to be cheap to add to: the id, the game as it was opened, and each batch that the server has acknowledged since.
 */
public final class OfflineGameStore {
    private static final String KEY_PREFIX = "gemfall.kept.";

    /** In characters. A game that outgrows this is dropped, to leave room for unsent inputs. */
    private static final int LONGEST = 1_000_000;

    private final Platform platform;
    private final Storage storage;

    public OfflineGameStore(Platform platform) {
        this.platform = platform;
        storage = platform.storage();
    }

    /** Takes the place of the game that was kept for its mode. */
    public void keep(GameView stored, LevelDetail level, Profile me) {
        String key = KEY_PREFIX + stored.mode();
        // If storage is too full for this one, the last must not pass for the open game.
        storage.remove(key);
        TreeBuilder opened = TreeBuilder.of("stored", stored.json().tree())
                .and("level", level.json().tree())
                .and("me", me.json().tree())
                .and("state", statusOnly(stored.state()));
        storage.put(key, stored.id() + '\n' + line(opened));
    }

    public @Nullable OfflineGame ofMode(String mode) {
        return read(KEY_PREFIX + mode);
    }

    public @Nullable OfflineGame withId(String game) {
        String key = keyOf(game);
        return key == null ? null : read(key);
    }

    public void forget(String game) {
        String key = keyOf(game);
        if (key != null) {
            storage.remove(key);
        }
    }

    /** Forgets the games of all but one player; with an empty id, of everybody. */
    public void keepOnlyOf(String player) {
        for (String key : keys()) {
            List<String> lines = linesOf(key);
            if (lines.size() < 2
                    || !new Profile(parse(lines.get(1)).child("me")).id().equals(player)) {
                storage.remove(key);
            }
        }
    }

    void acknowledged(String game, int sequence, List<Object> inputs, Accepted answer) {
        String key = keyOf(game);
        if (key == null) {
            return;
        }
        String entry = textOf(key);
        if (entry.length() > LONGEST) {
            storage.remove(key);
        } else {
            TreeBuilder batch = TreeBuilder.of("sequence", sequence)
                    .and("inputs", withDraws(inputs, answer.draws()))
                    .and("state", statusOnly(answer.state()));
            storage.put(key, entry.concat(line(batch)));
        }
    }

    private static List<Object> withDraws(List<Object> inputs, List<Integer> draws) {
        List<Object> logged = new ArrayList<>(inputs);
        for (int i = 0; i < draws.size(); i++) {
            logged.set(
                    i,
                    new Input(new JsonValue(inputs.get(i)))
                            .draw(draws.get(i))
                            .json()
                            .tree());
        }
        return logged;
    }

    private @Nullable OfflineGame read(String key) {
        List<String> lines = linesOf(key);
        if (lines.size() < 2) {
            return null;
        }
        JsonValue opened = parse(lines.get(1));
        GameView stored = new GameView(opened.child("stored"));
        int first = stored.sequence();
        List<Object> later = new ArrayList<>();
        for (String line : lines.subList(2, lines.size())) {
            JsonValue batch = parse(line);
            extend(later, batch.whole("sequence") - first, batch.values("inputs"));
        }
        int acknowledged = later.size();
        List<UnsentInputs> unsent =
                Lists.filter(UnsentInputs.findAll(platform), chunk -> chunk.game.equals(stored.id()));
        if (!unsent.isEmpty() && unsent.get(unsent.size() - 1).tentative) {
            // It has not been played yet, for want of its draw.
            unsent.remove(unsent.size() - 1);
        }
        unsent.forEach(chunk -> extend(later, chunk.sequence - first, chunk.inputs));
        String status = parse(lines.get(lines.size() - 1)).child("state").text("status");
        boolean settled = !status.equals("playing") && later.size() == acknowledged;
        return new OfflineGame(
                stored, new LevelDetail(opened.child("level")), new Profile(opened.child("me")), later, settled);
    }

    /** Adds what is new in a batch that begins at an index. Batches may overlap, as two tabs can send the same one. */
    private static void extend(List<Object> inputs, int index, List<?> batch) {
        int known = inputs.size() - index;
        if (known >= 0 && known < batch.size()) {
            inputs.addAll(batch.subList(known, batch.size()));
        }
    }

    private static Map<String, Object> statusOnly(State state) {
        return TreeBuilder.of("status", state.status()).build();
    }

    private @Nullable String keyOf(String game) {
        for (String key : keys()) {
            if (textOf(key).startsWith(game + '\n')) {
                return key;
            }
        }
        return null;
    }

    private List<String> keys() {
        List<String> keys = new ArrayList<>(storage.keys());
        keys.removeIf(key -> !key.startsWith(KEY_PREFIX));
        return keys;
    }

    private String textOf(String key) {
        return Objects.requireNonNullElse(storage.get(key), "");
    }

    private List<String> linesOf(String key) {
        return TextSplitter.list(textOf(key), '\n');
    }

    private String line(TreeBuilder tree) {
        return platform.json().write(tree.build()) + '\n';
    }

    private JsonValue parse(String line) {
        return platform.json().read(line);
    }
}
