package dev.gemfall.client.game.screen.panel;

import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.PageLinks;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Storage;
import dev.gemfall.client.shared.skin.MessageFile;
import dev.gemfall.client.shared.skin.MusicPlayer;
import dev.gemfall.client.shared.skin.OnOffPreference;
import dev.gemfall.client.shared.skin.VolumeSetting;
import dev.gemfall.rules.tree.Numbers;
import java.util.List;

/** Sound, motion, hints and language, which belong to the device and not to the account. */
public record SettingsPanel(
        Ui ui, Storage storage, MusicPlayer music, PageLinks pages, List<MessageFile.Language> languages) {
    /** The storage key of the player's own choice. */
    public static final String LANGUAGE_KEY = "gemfall.language";

    public Element build(Runnable openHelp) {
        Element panel = ui.build("settings");
        addVolumes(panel.find(".slot"));

        for (OnOffPreference preference : OnOffPreference.values()) {
            Element toggle = panel.find(".switch." + preference.word());
            toggle.setFlag("aria-checked", preference.isOn(storage));
            ui.onClick(toggle, () -> {
                preference.set(storage, !preference.isOn(storage));
                toggle.setFlag("aria-checked", preference.isOn(storage));
                applyMotion();
                ui.theme().sounds().vibrate();
            });
        }
        languages.forEach(language -> addLanguage(panel.find(".languages"), language));
        ui.onClick(panel.find(".to-help"), openHelp);
        pages.fill(panel.find(".page-links"));
        return panel;
    }

    /** For the style sheets and the canvases alike. */
    public void applyMotion() {
        ui.theme().page().body().setAttribute("data-motion", OnOffPreference.MOTION.isOn(storage) ? null : "off");
    }

    public void addVolumes(Element holder) {
        Element volumes = holder.append(ui.build("volumes"));
        bind(volumes.find(".sound"), ui.theme().sounds().volume());
        bind(volumes.find(".music"), music.volume());
    }

    private void addLanguage(Element choices, MessageFile.Language language) {
        String code = language.code();
        Element button = choices.add("button");
        button.setText(language.name());
        button.setAttribute("lang", code);
        button.setFlag("aria-pressed", code.equals(ui.theme().page().language()));
        ui.onClick(button, () -> {
            storage.put(LANGUAGE_KEY, code);
            ui.theme().page().reload();
        });
    }

    private void bind(Element slider, VolumeSetting volume) {
        slider.setValue(String.valueOf(volume.percent()));
        slider.setStyle("--filled", volume.percent() + "%");
        slider.on("input", () -> {
            volume.set(Numbers.parse(slider.value()));
            slider.setStyle("--filled", volume.percent() + "%");
            ui.theme().sounds().play("click");
        });
    }
}
