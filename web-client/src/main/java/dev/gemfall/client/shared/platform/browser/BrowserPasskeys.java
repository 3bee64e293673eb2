package dev.gemfall.client.shared.platform.browser;

import dev.gemfall.client.shared.platform.Passkeys;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** WebAuthn in a real browser. It converts the bytes itself, since our oldest browsers cannot read or write WebAuthn's JSON. */
public final class BrowserPasskeys implements Passkeys {
    @JSFunctor
    interface TextCallback extends JSObject {
        void with(String text);
    }

    @Override
    public boolean areAvailable() {
        return hasWebAuthnHere() && !BrowserTab.framed();
    }

    @Override
    public void create(String options, Consumer<String> made, Consumer<Failure> failed) {
        run("create", options, made::accept, error -> failed.accept(failureOf(error)));
    }

    @Override
    public void sign(String options, Consumer<String> signed, Consumer<Failure> failed) {
        run("get", options, signed::accept, error -> failed.accept(failureOf(error)));
    }

    @Override
    public void rename(String details) {
        signalDetails(details);
    }

    @Override
    public void forget(String credentialId) {
        signalUnknown(credentialId);
    }

    private static Failure failureOf(String error) {
        return switch (error) {
            case "NotAllowedError", "AbortError" -> Failure.CANCELLED;
            case "InvalidStateError" -> Failure.DUPLICATE;
            default -> Failure.UNSUPPORTED;
        };
    }

    /** Browsers have the interface at a secure IP address too, but make no passkey there. */
    @JSBody(script = """
            return isSecureContext && !!window.PublicKeyCredential && !!navigator.credentials
                && !/^([0-9.]+$|\\[)/.test(location.hostname);""")
    private static native boolean hasWebAuthnHere();

    /** A signal is only a hint to the device, so its refusal is of no consequence. */
    @JSBody(params = "json", script = """
            if (PublicKeyCredential.signalCurrentUserDetails) {
              PublicKeyCredential.signalCurrentUserDetails(JSON.parse(json)).then(null, function() {});
            }""")
    private static native void signalDetails(String json);

    @JSBody(params = "id", script = """
            if (PublicKeyCredential.signalUnknownCredential) {
              PublicKeyCredential.signalUnknownCredential({rpId: location.hostname, credentialId: id}).then(null, function() {});
            }""")
    private static native void signalUnknown(String id);

    /** {@code failed} gets the name of the error. */
    @JSBody(
            params = {"method", "json", "done", "failed"},
            script = """
            var toBytes = function(text) {
              var plain = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
              return Uint8Array.from(plain, function(letter) { return letter.charCodeAt(0); });
            };
            var toText = function(bytes) {
              var plain = String.fromCharCode.apply(null, new Uint8Array(bytes));
              return btoa(plain).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
            };
            var options = JSON.parse(json);
            var result = {challenge: options.challenge};
            options.challenge = toBytes(options.challenge);
            [].concat(options.user || [], options.excludeCredentials || []).forEach(function(each) {
              each.id = toBytes(each.id);
            });
            navigator.credentials[method]({publicKey: options}).then(function(passkey) {
              var fields = method === 'create' ? ['attestationObject'] : ['authenticatorData', 'signature'];
              fields.concat('clientDataJSON').forEach(function(name) { result[name] = toText(passkey.response[name]); });
              if (passkey.response.userHandle) {
                result.userHandle = toText(passkey.response.userHandle);
              }
              result.id = passkey.id;
              return JSON.stringify(result);
            }).then(done, function(error) { failed(String(error.name)); });""")
    private static native void run(String method, String json, TextCallback done, TextCallback failed);
}
