package dev.gemfall.client.platform.browser;

import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

@JSFunctor
interface Callback extends JSObject {
    void run();
}
