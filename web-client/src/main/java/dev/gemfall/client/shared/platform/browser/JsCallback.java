package dev.gemfall.client.shared.platform.browser;

import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

@JSFunctor
interface JsCallback extends JSObject {
    void run();
}
