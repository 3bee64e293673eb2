package dev.gemfall.server.player.account;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.stereotype.Component;

/**
 * Ends every sign-in: sets the browser's cookie, and notes where a registered player has come from. Spring points
 * {@code request} and {@code response} at those of the call in progress.
 */
@Component
record SignInRecorder(
        SessionCookie cookie, KnownSignInSources sources, HttpServletRequest request, HttpServletResponse response) {
    SignedIn remember(SignedIn signedIn) {
        cookie.write(signedIn.token(), request, response);
        if (!signedIn.player().guest()) {
            sources.remember(signedIn.player().id(), request, response);
        }
        return signedIn;
    }
}
