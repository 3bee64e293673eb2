package dev.gemfall.client.admin.form;

import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.shared.api.model.LanguageSummary;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.skin.Theme;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The translations of one name, as a key such as {@code names} holds them. It is folded to a count, and asks for the
 * server's languages when it is first unfolded. A translation in any other language is shown too, and kept.
 */
public final class NameTranslations {
    private static final String ENGLISH = "en";
    private static final String LONGEST = "80";

    private final AdminApi api;
    private final Element root;
    private final Consumer<@Nullable Object> edited;
    private @Nullable List<LanguageSummary> offered;
    private @Nullable Object value;

    /**
     * @param name the control of the name itself
     * @param edited gets the new {@link #value} after each of the admin's changes
     */
    public NameTranslations(AdminApi api, Theme theme, Element host, Element name, Consumer<@Nullable Object> edited) {
        this.api = api;
        this.edited = edited;
        root = host.append(theme.build("name-translations"));
        root.on("toggle", this::loadLanguages);
        name.on("input", () -> root.find(".outdated").setHidden(byLanguage().isEmpty()));
        showCount();
    }

    /** Edits the key {@code names} beside a form's field {@code name}, in the element {@code .names} under {@code part}. */
    public static void addTo(AdminApi api, Theme theme, Element part, JsonForm form, String pathPrefix) {
        String path = pathPrefix + "names";
        Element name = part.find("[data-key='" + pathPrefix + "name'] input");
        new NameTranslations(
                        api,
                        theme,
                        part.find(".names"),
                        name,
                        names -> form.edit(form.draft().with(path, names)))
                .show(form.draft().get(path));
    }

    /** What was last shown, valid or not, until the admin changes it. Null for no translations. */
    public @Nullable Object value() {
        return value;
    }

    public void show(@Nullable Object names) {
        if (!Objects.equals(names, value)) {
            value = names;
            showCount();
            layOut();
        }
    }

    private void loadLanguages() {
        if (offered == null) {
            api.request(AdminRoutes.listLanguages())
                    .from(root)
                    .problemsIn(root.find(".names-problems"))
                    .send(languages -> {
                        offered = languages.items();
                        layOut();
                    });
        }
    }

    private void layOut() {
        if (offered == null) {
            return;
        }
        root.find(".names-fields").setText("");
        Set<String> others = new TreeSet<>(byLanguage().keySet());
        for (LanguageSummary language : offered) {
            // The name itself counts as English.
            if (others.remove(language.code()) || !language.code().equals(ENGLISH)) {
                addField(language.code(), language.englishName());
            }
        }
        others.forEach(code -> addField(code, code).add("small").setText("Players cannot choose this language."));
    }

    private Element addField(String language, String label) {
        Element field = root.find(".names-fields").add("label", "field");
        field.add("span").setText(label);
        Element input = field.add("input");
        input.setAttribute("lang", language);
        input.setAttribute("dir", "auto");
        input.setAttribute("maxlength", LONGEST);
        input.setValue(new JsonValue(value).text(language));
        input.on("input", () -> edit(language, input.value().trim()));
        return field;
    }

    private void edit(String language, String name) {
        Map<String, Object> names = new JsonValue(value)
                .with(language, name.isEmpty() ? null : name)
                .members();
        value = names.isEmpty() ? null : names;
        showCount();
        edited.accept(value);
    }

    private void showCount() {
        int count = byLanguage().size();
        root.find(".names-count").setText(count == 0 ? "" : String.valueOf(count));
        root.find(".outdated").setHidden(true);
    }

    private Map<String, Object> byLanguage() {
        return new JsonValue(value).members();
    }
}
