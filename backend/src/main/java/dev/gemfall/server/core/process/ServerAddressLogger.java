package dev.gemfall.server.core.process;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** Logs where the game can be opened, on this machine and from others. */
@Component
final class ServerAddressLogger {
    private static final Logger LOG = LoggerFactory.getLogger(ServerAddressLogger.class);

    /** The host's ends of networks for containers and virtual machines, which no phone can reach. */
    private static final Pattern INTERNAL_NETWORK = Pattern.compile("(docker|br-|virbr|vmnet|vboxnet|podman|cni).*");

    /** One address of a network interface. */
    record LocalAddress(String interfaceName, InetAddress address) {}

    @EventListener
    void announce(ApplicationReadyEvent ready) {
        Environment settings = ready.getApplicationContext().getEnvironment();
        int port = settings.getRequiredProperty("local.server.port", Integer.class);
        LOG.info("{}", message(port, settings.getProperty("server.address", InetAddress.class), localAddresses()));
    }

    static String message(int port, @Nullable InetAddress listeningOn, List<LocalAddress> local) {
        List<InetAddress> reachable = listeningOn == null || listeningOn.isAnyLocalAddress()
                ? reachableAmong(local)
                : listeningOn.isLoopbackAddress() ? List.of() : List.of(listeningOn);
        String here = "Gemfall is ready at http://localhost:" + port + "/";
        return reachable.isEmpty()
                ? here
                : reachable.stream()
                        .map(address -> "http://" + host(address) + ":" + port + "/")
                        .collect(Collectors.joining(" or ", here + " and, for other devices on the network, at ", ""));
    }

    /** IPv6 addresses are many and hard to type, so they are given only where there is no other. */
    private static List<InetAddress> reachableAmong(List<LocalAddress> local) {
        List<InetAddress> all = local.stream()
                .filter(each -> !INTERNAL_NETWORK.matcher(each.interfaceName()).matches())
                .map(LocalAddress::address)
                .filter(address -> !address.isLoopbackAddress() && !address.isLinkLocalAddress())
                .toList();
        List<InetAddress> version4 =
                all.stream().filter(Inet4Address.class::isInstance).toList();
        return version4.isEmpty() ? all : version4;
    }

    private static String host(InetAddress address) {
        return address instanceof Inet4Address
                ? address.getHostAddress()
                : "[" + address.getHostAddress().replaceFirst("%.*", "") + "]";
    }

    private static List<LocalAddress> localAddresses() {
        List<LocalAddress> found = new ArrayList<>();
        try {
            for (NetworkInterface each : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                if (each.isUp()) {
                    each.inetAddresses().forEach(address -> found.add(new LocalAddress(each.getName(), address)));
                }
            }
        } catch (SocketException hidden) {
            LOG.warn("This machine's network addresses cannot be listed: {}", hidden.getMessage());
        }
        return found;
    }
}
