package dev.gemfall.server.player.oidc;

import dev.gemfall.server.core.web.limit.ConcurrencyLimit;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.MediaType;
import org.springframework.http.client.ClientHttpResponse;
import org.springframework.http.client.JdkClientHttpRequestFactory;
import org.springframework.util.MultiValueMap;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.RestClientException;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The calls to one provider, limited in time, size and number, so that one that hangs leaves the game its threads. It follows no redirect. */
final class ProviderHttp {
    static final int LARGEST_ANSWER = 256 * 1024;
    static final int MOST_AT_ONCE = 10;

    private static final int MOST_WAITING = 10;
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(2);
    private static final Logger LOG = LoggerFactory.getLogger(ProviderHttp.class);

    record Reply(HttpStatusCode status, JsonNode body) {}

    private final String name;
    private final RestClient client;
    private final ConcurrencyLimit calls;

    ProviderHttp(String name, Duration timeout) {
        this.name = name;
        JdkClientHttpRequestFactory requests = new JdkClientHttpRequestFactory(HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(timeout)
                .build());
        // It runs from the request to the answer's last byte.
        requests.setReadTimeout(timeout);
        client = RestClient.builder().requestFactory(requests).build();
        calls = new ConcurrencyLimit(
                MOST_AT_ONCE,
                new Semaphore(MOST_WAITING),
                LONGEST_WAIT,
                () -> unavailable("too many sign-ins are waiting for it"));
    }

    JsonNode get(URI address) {
        Reply reply = send(address, client.get().uri(address));
        if (!reply.status().is2xxSuccessful()) {
            throw unavailable(
                    address + " answered with status " + reply.status().value());
        }
        return reply.body();
    }

    Reply post(URI address, MultiValueMap<String, String> form, HttpHeaders headers) {
        return send(
                address,
                client.post()
                        .uri(address)
                        .headers(all -> all.addAll(headers))
                        .contentType(MediaType.APPLICATION_FORM_URLENCODED)
                        .body(form));
    }

    /** Only the operator can mend it, and its addresses may be private, so the cause goes to the log alone. */
    Problem unavailable(String cause) {
        LOG.warn("Nobody can sign in with {}: {}", name, cause.replaceAll("\\p{Cntrl}", " "));
        return new Problem(
                ErrorCode.PROVIDER_UNAVAILABLE,
                "Signing in with " + name + " does not work just now. Try again later.");
    }

    private Reply send(URI address, RestClient.RequestHeadersSpec<?> request) {
        try {
            return calls.call(() -> request.accept(MediaType.APPLICATION_JSON)
                    .exchangeForRequiredValue((sent, answer) -> read(address, answer)));
        } catch (RestClientException | CancellationException failure) {
            throw unavailable(address + " gave no whole answer in time ("
                    + NestedExceptionUtils.getMostSpecificCause(failure) + ")");
        }
    }

    private Reply read(URI address, ClientHttpResponse answer) throws IOException {
        try (InputStream stream = answer.getBody()) {
            byte[] body = stream.readNBytes(LARGEST_ANSWER + 1);
            if (body.length > LARGEST_ANSWER) {
                throw unavailable(address + " answered with more than " + LARGEST_ANSWER + " bytes");
            }
            return parse(address, answer.getStatusCode(), body);
        }
    }

    Reply parse(URI address, HttpStatusCode status, byte[] body) {
        try {
            return new Reply(status, JsonMapper.shared().readTree(body));
        } catch (JacksonException notJson) {
            throw unavailable(address + " answered with status " + status.value() + " and no JSON");
        }
    }
}
