package dev.gemfall.client.shared.platform.browser;

import dev.gemfall.client.shared.platform.CustomElement;
import dev.gemfall.client.shared.platform.Json;
import dev.gemfall.rules.tree.TreeBuilder;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;

/** Makes a class of HTML element that hands all that is done to it to a {@link CustomElement}. */
final class CustomElementBinding {
    /** The argument is JSON, and so is the answer: {@code {value}} or {@code {error}}. */
    @JSFunctor
    private interface Receiver extends JSObject {
        String receive(String verb, String name, String argument);
    }

    @JSFunctor
    private interface Factory extends JSObject {
        Receiver make(HTMLElement node, HTMLElement content);
    }

    private CustomElementBinding() {}

    static void define(CustomElement.Definition definition, ImageCache pictures, Json json) {
        TreeBuilder shape = TreeBuilder.of("name", definition.name())
                .and("attributes", definition.attributes())
                .and("properties", definition.properties())
                .and("readings", definition.readings())
                .and("methods", definition.methods())
                .and("style", definition.style());
        register(json.write(shape.build()), (node, content) -> {
            CustomElement element =
                    definition.make().apply(new BrowserCustomElementHost(node, new BrowserElement(content, pictures)));
            return (verb, name, argument) ->
                    json.write(answer(element, verb, name, json.parse(argument)).build());
        });
    }

    @JSBody(
            params = {"name", "text"},
            script = """
            if (customElements.get(name)) return;
            var Notice = function() {
                var node = Reflect.construct(HTMLElement, [], Notice), line = document.createElement('p');
                line.setAttribute('role', 'alert');
                line.textContent = text;
                node.attachShadow({mode: 'open'}).appendChild(line);
                return node;
            };
            Object.setPrototypeOf(Notice.prototype, HTMLElement.prototype).error = text;
            customElements.define(name, Notice);""")
    static native void defineNotice(String name, String text);

    private static TreeBuilder answer(CustomElement element, String verb, String name, @Nullable Object argument) {
        try {
            switch (verb) {
                case "connect" -> element.connected();
                case "disconnect" -> element.disconnected();
                case "attribute" -> element.attributeSet(name, argument instanceof Boolean differs && differs);
                case "set" -> element.set(name, argument);
                default -> {
                    return TreeBuilder.of(
                            "value", verb.equals("get") ? element.get(name) : element.call(name, argument));
                }
            }
            return TreeBuilder.of("value", null);
        } catch (IllegalArgumentException refused) {
            return TreeBuilder.of("error", refused.getMessage());
        }
    }

    /** TeaVM cannot parse {@code class}. A constructed style sheet is not inline, so a strict policy allows it. */
    @JSBody(
            params = {"definition", "factory"},
            script = """
            var shape = JSON.parse(definition), receivers = new WeakMap(), sheet = new CSSStyleSheet();
            if (customElements.get(shape.name)) return;
            sheet.replaceSync(shape.style);
            var send = function(node, verb, name, argument) {
                var text = typeof argument === 'number' && !isFinite(argument) ? String(argument) : argument;
                var answer = JSON.parse(receivers.get(node)(verb, name, JSON.stringify(text) || 'null'));
                if (answer.error) throw new TypeError(answer.error);
                return 'value' in answer ? answer.value : null;
            };
            var Custom = function() {
                var node = Reflect.construct(HTMLElement, [], Custom), shadow = node.attachShadow({mode: 'open'});
                shadow.adoptedStyleSheets = [sheet];
                receivers.set(node, factory(node, shadow.appendChild(document.createElement('div'))));
                // What a script set before the element was defined would hide the accessors.
                shape.properties.forEach(function(name) {
                    if (Object.hasOwn(node, name)) {
                        var value = node[name];
                        delete node[name];
                        node[name] = value;
                    }
                });
                return node;
            };
            var members = Object.setPrototypeOf(Custom.prototype, HTMLElement.prototype);
            Object.setPrototypeOf(Custom, HTMLElement).observedAttributes = shape.attributes;
            members.connectedCallback = function() { send(this, 'connect', ''); };
            members.disconnectedCallback = function() { send(this, 'disconnect', ''); };
            members.attributeChangedCallback = function(name, was, now) { send(this, 'attribute', name, was !== now); };
            shape.properties.concat(shape.readings).forEach(function(name) {
                var write = function(value) { send(this, 'set', name, value); };
                Object.defineProperty(members, name, {
                    enumerable: true,
                    get: function() { return send(this, 'get', name); },
                    set: shape.properties.includes(name) ? write : undefined
                });
            });
            shape.methods.forEach(function(name) {
                members[name] = function(argument) { return send(this, 'call', name, argument); };
            });
            customElements.define(shape.name, Custom);""")
    private static native void register(String definition, Factory factory);
}
