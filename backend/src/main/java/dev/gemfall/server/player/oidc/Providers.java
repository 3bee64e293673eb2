package dev.gemfall.server.player.oidc;

import dev.gemfall.server.core.process.StartupFailure;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.player.account.IdentitySource;
import java.time.Clock;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.springframework.boot.context.properties.bind.BindException;
import org.springframework.boot.context.properties.bind.BindHandler;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.bind.UnboundConfigurationPropertiesException;
import org.springframework.boot.context.properties.bind.handler.NoUnboundElementsBindHandler;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** The providers in the settings. None is called before a player needs it, so one that is down does not stop the start. */
@Component
class Providers implements IdentitySource {
    private final Map<String, Provider> byId = new TreeMap<>();

    Providers(Environment environment, Clock clock) {
        read(environment).forEach((id, settings) -> {
            settings.check(id);
            byId.put(id, new Provider(id, settings, clock));
        });
    }

    /** In the order of their ids. */
    Collection<Provider> all() {
        return byId.values();
    }

    Provider get(String id) {
        Provider provider = byId.get(id);
        if (provider == null) {
            throw new Problem(ErrorCode.NO_SUCH_PROVIDER, "This server has no provider with this id.");
        }
        return provider;
    }

    @Override
    public boolean accepts(String issuer) {
        return all().stream().anyMatch(provider -> provider.issuer().equals(issuer));
    }

    @Override
    public boolean forcesLogin(String issuer) {
        return all().stream().anyMatch(provider -> provider.issuer().equals(issuer) && provider.forcesLogin());
    }

    private static Map<String, ProviderSettings> read(Environment environment) {
        try {
            return Binder.get(environment)
                    .bind(
                            ProviderSettings.PREFIX,
                            Bindable.mapOf(String.class, ProviderSettings.class),
                            new NoUnboundElementsBindHandler(BindHandler.DEFAULT))
                    .orElseGet(Map::of);
        } catch (BindException wrong) {
            // With no cause, since Spring's own report would print the value, which may be a secret.
            throw new StartupFailure(describe(wrong), ProviderSettings.REMEDY);
        }
    }

    private static String describe(BindException wrong) {
        Throwable cause = NestedExceptionUtils.getMostSpecificCause(wrong);
        if (cause instanceof UnboundConfigurationPropertiesException unknown) {
            return unknown.getUnboundProperties().stream()
                    .map(property -> property.getName().toString())
                    .collect(Collectors.joining(", ", "There is no such setting: ", "."));
        }
        return wrong.getName() + " cannot be read: " + cause.getMessage();
    }
}
