package dev.gemfall.server.content.transfer;

import dev.gemfall.rules.pool.level.ObjectSet;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** A setting that is a list of entries with ids, which can be changed one at a time. */
public record ListSetting(String setting, String list, String id, ErrorCode missing) {
    static final ListSetting SHOP = new ListSetting("shop", "items", "id", ErrorCode.NO_SUCH_ENTRY);
    static final ListSetting SETS = new ListSetting("object-sets", "objects", "type", ErrorCode.NO_SUCH_ENTRY);

    public static final ListSetting EVENTS = new ListSetting("events", "events", "id", ErrorCode.NO_SUCH_EVENT);

    static ListSetting of(String setting) {
        return Stream.of(SHOP, SETS)
                .filter(listing -> listing.setting.equals(setting))
                .findFirst()
                .orElseThrow(() -> new Problem(ErrorCode.NO_SUCH_SETTING, "Only shop and object-sets have entries."));
    }

    /** Those in a valid document of {@link #SETS}. */
    static Stream<ObjectSet> objectSets(Map<String, Object> document) {
        return SETS.entries(document).stream().map(ObjectSet::read);
    }

    /** Of a document that is valid. */
    @SuppressWarnings("unchecked")
    public List<Map<String, Object>> entries(Map<String, Object> document) {
        return (List<Map<String, Object>>) Objects.requireNonNullElse(document.get(list), List.of());
    }

    public String idOf(Map<String, Object> entry) {
        return String.valueOf(entry.get(id));
    }

    Optional<Map<String, Object>> find(Map<String, Object> document, String wanted) {
        return entries(document).stream()
                .filter(entry -> idOf(entry).equals(wanted))
                .findFirst();
    }

    /** Each entry takes the place of that with its id, or else goes last. */
    Map<String, Object> with(Map<String, Object> document, List<Map<String, Object>> changed) {
        Map<String, Map<String, Object>> byId = new LinkedHashMap<>();
        Stream.concat(entries(document).stream(), changed.stream()).forEach(entry -> byId.put(idOf(entry), entry));
        return listing(List.copyOf(byId.values()));
    }

    Map<String, Object> without(Map<String, Object> document, String unwanted) {
        return listing(entries(document).stream()
                .filter(entry -> !idOf(entry).equals(unwanted))
                .toList());
    }

    /** The fault with its entry named by id, as in {@code toys.shop.price}, instead of by its place in the list. */
    Fault byId(Map<String, Object> document, Fault fault) {
        List<Map<String, Object>> entries = entries(document);
        for (int i = 0; i < entries.size(); i++) {
            String place = list + "[" + i + "]";
            if (fault.path().startsWith(place)) {
                return new Fault(idOf(entries.get(i)) + fault.path().substring(place.length()), fault.message());
            }
        }
        return fault;
    }

    Map<String, Object> listing(List<Map<String, Object>> entries) {
        return Map.of(list, entries);
    }
}
