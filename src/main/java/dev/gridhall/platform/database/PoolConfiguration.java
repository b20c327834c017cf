package dev.gridhall.platform.database;

import com.zaxxer.hikari.HikariDataSource;
import dev.gridhall.platform.h2.EmbeddedPool;
import dev.gridhall.platform.postgres.PostgresPool;
import java.sql.Connection;
import java.sql.SQLException;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.flyway.autoconfigure.FlywayConfigurationCustomizer;
import org.springframework.boot.jdbc.autoconfigure.DataSourceProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;
import org.springframework.jdbc.datasource.DelegatingDataSource;

/**
 * Chooses the connection pool at run time. The image's beans are fixed when it is built, so no bean may be conditional
 * on a setting: those that serve one database look at the pool, and do nothing on the other.
 */
@Configuration(proxyBeanMethods = false)
class PoolConfiguration {

    @Bean
    @ConfigurationProperties("spring.datasource.hikari")
    HikariDataSource dataSource(DataSourceProperties settings, Environment environment) {
        String url = settings.determineUrl();
        HikariDataSource pool = DatabaseDefaults.isPostgres(environment)
                ? new PostgresPool(environment.containsProperty("spring.datasource.hikari.maximum-pool-size"))
                : url.startsWith("jdbc:h2:file:") ? new EmbeddedPool() : new HikariDataSource();
        pool.setJdbcUrl(url);
        pool.setUsername(settings.determineUsername());
        pool.setPassword(settings.determinePassword());
        return pool;
    }

    /** Disables the socket timeout on Flyway's connections, as migrations can be slow. The pool restores it later. */
    @Bean
    FlywayConfigurationCustomizer patientMigrations() {
        return flyway -> flyway.dataSource(new DelegatingDataSource(flyway.getDataSource()) {
            @Override
            public Connection getConnection() throws SQLException {
                Connection connection = super.getConnection();
                connection.setNetworkTimeout(Runnable::run, 0);
                return connection;
            }
        });
    }
}
