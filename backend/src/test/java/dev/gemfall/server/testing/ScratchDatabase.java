package dev.gemfall.server.testing;

import java.net.URI;
import java.util.UUID;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** An empty database beside the test server's. Like an external one, it belongs to a user who has no other rights. */
public record ScratchDatabase(int port, String name, String password) implements JdbcConnectionDetails {
    public static final String MIGRATIONS = "classpath:db/migrations";

    public static ScratchDatabase beside(TestServer server) {
        String name = "test" + UUID.randomUUID().toString().replace("-", "");
        String password = "only-for-" + name;
        server.sql().sql("CREATE USER " + name + " PASSWORD '" + password + "'").update();
        server.sql().sql("CREATE DATABASE " + name + " OWNER " + name).update();
        String url = server.bean(JdbcConnectionDetails.class).getJdbcUrl();
        return new ScratchDatabase(URI.create(url.substring("jdbc:".length())).getPort(), name, password);
    }

    public DataSource source() {
        return new DriverManagerDataSource(getJdbcUrl(), name, password);
    }

    public JdbcClient sql() {
        return JdbcClient.create(source());
    }

    public FluentConfiguration flyway() {
        return Flyway.configure().dataSource(source()).locations(MIGRATIONS);
    }

    @Override
    public String getJdbcUrl() {
        return "jdbc:postgresql://127.0.0.1:" + port + "/" + name;
    }

    @Override
    public String getUsername() {
        return name;
    }

    @Override
    public String getPassword() {
        return password;
    }
}
