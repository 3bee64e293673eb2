package dev.gemfall.client.shared.skin;

import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.client.shared.platform.Rectangle;
import dev.gemfall.client.shared.platform.WebPage;
import dev.gemfall.client.shared.util.Lists;
import java.util.List;
import java.util.function.Consumer;

/** A skin and a language, ready to use. */
public record Theme(Skin skin, Translations messages, SoundPlayer sounds, WebPage page) {
    /** The words must be in the page's language. */
    public static Theme of(JsonValue manifest, JsonValue words, Platform platform) {
        Skin skin = new Skin(manifest);
        WebPage page = platform.page();
        Translations messages = new Translations(words, page.numberRules(page.language()));
        return new Theme(skin, messages, new SoundPlayer(skin, platform), page);
    }

    /** Gives the page the skin's colours and icon. */
    public void applyToPage() {
        skin.colourNames().forEach(name -> page.setColour(name, skin.colour(name)));
        page.setIcon(skin.spriteUrl("favicon"));
    }

    /** A copy of a template with its {@code data-} texts and sprites filled in. */
    public Element build(String template) {
        Element root = page.template(template);
        root.findAll("[data-text]").forEach(part -> part.setText(messages.text(part.attribute("data-text"))));
        root.findAll("[data-label]")
                .forEach(part -> part.setAttribute("aria-label", messages.text(part.attribute("data-label"))));
        // A button that is only a picture names itself to a mouse, too.
        root.findAll("button[data-label]")
                .forEach(button -> button.setAttribute("title", button.attribute("aria-label")));
        root.findAll("[data-alt]").forEach(part -> part.setAttribute("alt", messages.text(part.attribute("data-alt"))));
        root.findAll("[data-sprite]").forEach(part -> showSprite(part, part.attribute("data-sprite")));
        return root;
    }

    public void showSprite(Element image, String sprite) {
        String url = skin.spriteUrl(sprite);
        image.setAttribute("src", url);
        if (Skin.isUpload(url)) {
            image.on("error", () -> {
                if (image.attribute("src").equals(url)) {
                    skin.avoid(url);
                    showSprite(image, sprite);
                }
            });
        }
    }

    /** Fetches sprites ahead of their use, falling back for uploads that fail; {@code then} hears whether all can show. */
    public void preload(List<String> sprites, Consumer<Boolean> then) {
        List<String> urls = Lists.map(sprites, skin::spriteUrl);
        page.preload(urls, complete -> {
            Lists.filter(urls, page::hasFailed).forEach(skin::avoid);
            if (Lists.map(sprites, skin::spriteUrl).equals(urls)) {
                then.accept(complete);
            } else {
                preload(sprites, then);
            }
        });
    }

    public Element addSprite(Element parent, String sprite, String cssClass) {
        Element image = parent.add("img", cssClass);
        image.setAttribute("alt", "");
        showSprite(image, sprite);
        return image;
    }

    /** Adds a span for each cell, whose sprites lie on top of one another. */
    public void addCells(Element parent, List<List<String>> cells) {
        for (List<String> sprites : cells) {
            Element cell = parent.add("span");
            cell.setAttribute("data-top", sprites.get(sprites.size() - 1));
            sprites.forEach(sprite -> addSprite(cell, sprite, ""));
        }
    }

    public void setBackground(Element element, String sprite) {
        element.setStyle("background-image", "url(\"" + skin.spriteUrl(sprite) + "\")");
    }

    /** Flies a sprite from one place in the viewport to an element; with reduced motion it arrives at once. */
    public void fly(String sprite, Element over, Rectangle from, Element to, double delay, Runnable arrived) {
        fly(sprite, over, from, to.bounds(), delay, arrived);
    }

    public void fly(String sprite, Element over, Rectangle from, Rectangle to, double delay, Runnable arrived) {
        if (page.prefersReducedMotion()) {
            arrived.run();
            return;
        }
        Element flier = addSprite(over, sprite, "flier");
        flier.fly(from, to, delay, 0.6, () -> {
            flier.remove();
            arrived.run();
        });
    }
}
