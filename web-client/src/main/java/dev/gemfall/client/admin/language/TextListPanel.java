package dev.gemfall.client.admin.language;

import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.FaultList;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.shared.api.model.LanguageReport;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.skin.Theme;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;

/** A language's texts, to search and to change one at a time. It shows a few more of them each time that it is asked. */
final class TextListPanel {
    private static final int AT_A_TIME = 30;
    private static final String ALL = "ALL";

    private final AdminApi api;
    private final Theme theme;
    private final Element root;
    private final BiConsumer<LanguageReport, Runnable> saved;

    /** What has been typed and not saved, by key. It outlasts a search. */
    private final Map<String, String> edits = new HashMap<>();

    private final Deque<String> unshown = new ArrayDeque<>();
    private TranslatedTexts source;
    private Map<String, TranslatedTexts.Text> texts;
    private String filter;

    /** {@code saved} gets the report after a text was saved, and runs its task once it has called {@link #setTexts}. */
    TextListPanel(
            AdminApi api,
            Theme theme,
            Element root,
            TranslatedTexts source,
            BiConsumer<LanguageReport, Runnable> saved) {
        this.api = api;
        this.theme = theme;
        this.root = root;
        this.source = source;
        this.saved = saved;
        texts = source.byKey();
        filter = source.report().missing().isEmpty() ? ALL : TranslatedTexts.State.MISSING.name();
        for (Element choice : root.findAll(".tabs button")) {
            choice.on("click", () -> {
                filter = choice.attribute("value");
                layOut();
            });
        }
        root.find("[type=search]").on("input", this::layOut);
        root.find(".more").on("click", () -> {
            int shown = root.findAll("textarea").size();
            showMore();
            root.findAll("textarea").stream().skip(shown).findFirst().ifPresent(Element::focus);
        });
        layOut();
    }

    boolean hasEdits() {
        return !edits.isEmpty();
    }

    void dropEdits() {
        edits.clear();
    }

    /** The rows stay as they are, so that none moves while the admin works down the list. */
    void setTexts(TranslatedTexts changed) {
        source = changed;
        texts = changed.byKey();
        showCounts();
    }

    void layOut() {
        unshown.clear();
        matching(filter).forEach(text -> unshown.add(text.key()));
        root.find(".text-rows").setText("");
        root.find(".empty").setHidden(!unshown.isEmpty());
        root.find(".empty p")
                .setText(searched().isEmpty() ? "There are none." : "No text in this list has these words.");
        showCounts();
        showMore();
    }

    private String searched() {
        return root.find("[type=search]").value().trim().toLowerCase(Locale.ROOT);
    }

    private List<TranslatedTexts.Text> matching(String state) {
        String words = searched();
        return texts.values().stream()
                .filter(text -> state.equals(ALL) || text.state().name().equals(state))
                .filter(text -> words.isEmpty() || text.contains(words))
                .toList();
    }

    private void showCounts() {
        for (Element choice : root.findAll(".tabs button")) {
            String state = choice.attribute("value");
            choice.setAttribute("aria-current", state.equals(filter) ? "true" : null);
            choice.find(".badge").setText(NumberFormat.whole(matching(state).size()));
        }
    }

    private void showMore() {
        for (int i = 0; i < AT_A_TIME && !unshown.isEmpty(); i++) {
            TranslatedTexts.Text text = texts.get(unshown.remove());
            if (text != null) {
                addRow(text);
            }
        }
        root.find(".more").setHidden(unshown.isEmpty());
        root.find(".more").setText("Show more (" + NumberFormat.whole(unshown.size()) + " left)");
    }

    private void addRow(TranslatedTexts.Text text) {
        String key = text.key();
        Element row = root.find(".text-rows").append(theme.build("text-row"));
        row.setAttribute("data-text-key", key);
        row.find(".english").setText(text.english());
        row.find("code").setText(key);
        String numbers = source.numbersOf(key);
        row.find(".numbers").setText(numbers.isEmpty() ? "" : "For " + numbers);
        Element field = row.find("textarea");
        field.setAttribute("aria-label", "Translation of “" + text.english() + "”");
        field.setAttribute("lang", source.report().language().code());
        field.on("input", () -> edit(row, key, field.value()));
        row.find("form").onSubmit(() -> save(row, key));
        showText(row, key);
    }

    private String stored(String key) {
        TranslatedTexts.Text text = texts.get(key);
        return text == null ? "" : text.translation();
    }

    private void showText(Element row, String key) {
        row.find("textarea").setValue(edits.getOrDefault(key, stored(key)));
        row.setClass("edited", edits.containsKey(key));
    }

    private void edit(Element row, String key, String typed) {
        if (typed.equals(stored(key))) {
            edits.remove(key);
        } else {
            edits.put(key, typed);
        }
        row.setClass("edited", edits.containsKey(key));
        row.find(".saved").setText("");
    }

    private void save(Element row, String key) {
        String typed = row.find("textarea").value();
        api.request(AdminRoutes.uploadMessages(source.report().language().code(), Map.of(key, typed)))
                .from(row.find("button"))
                .problemsIn(row.find(".problems"))
                .send(outcome -> saved.accept(outcome.report(), () -> {
                    FaultList.show(row.find(".problems"), List.of(), FaultList.read(outcome.warnings()));
                    if (typed.equals(edits.get(key))) {
                        edits.remove(key);
                        row.find(".saved").setText(outcome.changed() == 0 ? "" : "Saved");
                        // The button is about to be hidden, and would take the focus with it.
                        row.findAll("form:focus-within textarea").forEach(Element::focus);
                        showText(row, key);
                    }
                }));
    }
}
