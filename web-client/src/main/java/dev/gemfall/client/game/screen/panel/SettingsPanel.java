package dev.gemfall.client.game.screen.panel;

import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.client.shared.platform.Storage;
import dev.gemfall.client.shared.skin.Preference;

/** Sound, motion, hints and language, which belong to the device and not to the account. */
public final class SettingsPanel {
    private SettingsPanel() {}

    public static Element build(App app, Runnable openHelp) {
        Element panel = app.theme.build("settings");
        Widgets.addVolumes(app, panel.find(".slot"));
        Storage storage = app.platform.storage();
        for (Preference preference : Preference.values()) {
            Element toggle = panel.find(".switch." + preference.word());
            toggle.setAttribute("aria-checked", String.valueOf(preference.isOn(storage)));
            app.onClick(toggle, () -> {
                preference.set(storage, !preference.isOn(storage));
                toggle.setAttribute("aria-checked", String.valueOf(preference.isOn(storage)));
                applyMotion(app.platform);
                app.theme.sounds().vibrate();
            });
        }
        for (Element language : panel.findAll(".languages button")) {
            String code = language.attribute("lang");
            language.setAttribute("aria-pressed", String.valueOf(code.equals(app.text("language"))));
            app.onClick(language, () -> {
                storage.put(Languages.KEY, code);
                app.platform.page().reload();
            });
        }
        app.onClick(panel.find(".to-help"), openHelp);
        return panel;
    }

    /** For the style sheets and the canvases alike. */
    public static void applyMotion(Platform platform) {
        platform.page().body().setAttribute("data-motion", Preference.MOTION.isOn(platform.storage()) ? null : "off");
    }
}
