package dev.gemfall.server.core.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.core.process.ServerAddressLogger.LocalAddress;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServerAddressLoggerTest {
    private static final String HERE = "Gemfall is ready at http://localhost:8080/";
    private static final String ELSEWHERE = HERE + " and, for other devices on the network, at ";

    @ParameterizedTest
    @CsvSource({
        ",         http://192.168.1.20:8080/ or http://10.0.0.7:8080/",
        "0.0.0.0,  http://192.168.1.20:8080/ or http://10.0.0.7:8080/",
        "10.0.0.7, http://10.0.0.7:8080/"
    })
    void itGivesTheAddressesThatAPhoneCanOpen(InetAddress listeningOn, String addresses) throws UnknownHostException {
        assertThat(ServerAddressLogger.message(8080, listeningOn, laptop())).isEqualTo(ELSEWHERE + addresses);
    }

    @Test
    void aServerThatListensOnLoopbackGivesNone() throws UnknownHostException {
        assertThat(ServerAddressLogger.message(8080, InetAddress.getLoopbackAddress(), laptop()))
                .isEqualTo(HERE);
    }

    @Test
    void anIpv6AddressIsGivenWhereThereIsNoOther() throws UnknownHostException {
        assertThat(ServerAddressLogger.message(8080, null, List.of(at("eth0", "fe80::1"), at("eth0", "fd00::7"))))
                .isEqualTo(ELSEWHERE + "http://[fd00:0:0:0:0:0:0:7]:8080/");
    }

    private static List<LocalAddress> laptop() throws UnknownHostException {
        return List.of(
                at("lo", "127.0.0.1"),
                at("docker0", "172.17.0.1"),
                at("wlan0", "fd00::7"),
                at("wlan0", "192.168.1.20"),
                at("eth0", "10.0.0.7"),
                at("eth1", "169.254.3.4"));
    }

    private static LocalAddress at(String interfaceName, String literal) throws UnknownHostException {
        return new LocalAddress(interfaceName, InetAddress.getByName(literal));
    }
}
