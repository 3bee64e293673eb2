package dev.gemfall.server.testing;

import java.net.HttpCookie;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** A browser's cookies for one host, which it sends to every port and path. */
public final class CookieJar {
    private final Map<String, String> cookies = new LinkedHashMap<>();

    public Map<String, String> cookies() {
        return cookies;
    }

    /** Makes a request with the cookies, and keeps those of its answer. */
    public Answer send(Client client, Function<Client, Answer> request) {
        String header = cookies.entrySet().stream()
                .map(cookie -> cookie.getKey() + "=" + cookie.getValue())
                .collect(Collectors.joining("; "));
        Answer answer = request.apply(cookies.isEmpty() ? client : client.with("Cookie", header));
        for (String line : answer.response().headers().allValues("Set-Cookie")) {
            HttpCookie cookie = HttpCookie.parse(line).get(0);
            if (cookie.hasExpired()) {
                cookies.remove(cookie.getName());
            } else {
                cookies.put(cookie.getName(), cookie.getValue());
            }
        }
        return answer;
    }

    public JsonNode session(Client client) {
        return send(client, browser -> browser.get("auth/session")).ok();
    }
}
