package dev.gridhall.platform.database;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.configuration.Configuration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Copies every table of an H2 database into an empty PostgreSQL. The rows go in one transaction, so a copy that is
 * killed leaves the tables as new. They are of the source's version, which the server then migrates as usual.
 */
final class DatabaseCopy {

    private static final String SCRATCH = "jdbc:h2:mem:scratch;MODE=PostgreSQL";
    private static final Logger log = LoggerFactory.getLogger(DatabaseCopy.class);

    private final JdbcTemplate source;
    private final JdbcTemplate target;
    private final Configuration migrations;
    private final TransactionTemplate transaction;

    DatabaseCopy(DataSource source, Configuration migrations) {
        this.source = new JdbcTemplate(source);
        this.target = new JdbcTemplate(migrations.getDataSource());
        this.target.setFetchSize(CopiedTable.BATCH);
        this.migrations = migrations;
        this.transaction = new TransactionTemplate(new JdbcTransactionManager(migrations.getDataSource()));
    }

    /** Returns the number of rows. */
    long run() {
        List<CopiedTable> tables = tablesOf(source).stream()
                .map(name -> CopiedTable.of(source, name))
                .toList();
        String version = versionOf(source);
        List<String> filled = filledTables(version);
        if (filled.isEmpty()) {
            migrate(migrations.getDataSource(), version);
            if (!versionOf(target).equals(version)) {
                throw notEmpty("tables of a later version");
            }
            transaction.executeWithoutResult(status -> copy(tables));
        } else if (!isCopiedAlready(tables, version)) {
            throw notEmpty("data, in " + String.join(", ", filled));
        }
        return tables.stream().mapToLong(table -> count(source, table.name())).sum();
    }

    /** Without its foreign keys, the order of tables and rows does not matter. Adding them again checks them. */
    private void copy(List<CopiedTable> tables) {
        List<Map<String, Object>> foreignKeys = target.queryForList("""
                select format('alter table %s drop constraint %I', conrelid::regclass, conname) as dropping,
                       format('alter table %s add constraint %I %s', conrelid::regclass, conname,
                              pg_get_constraintdef(oid)) as adding
                from pg_constraint where contype = 'f' and connamespace = quote_ident(current_schema())::regnamespace""");
        foreignKeys.forEach(key -> target.execute(String.valueOf(key.get("dropping"))));
        for (CopiedTable table : tables) {
            target.execute("truncate " + table.name());
            table.copy(source, target);
            if (!table.isSame(source, target)) {
                throw new DatabaseSetupException(
                        "The table " + table.name() + " reads back differently, so nothing was copied.",
                        "Check that the database's encoding is UTF8, and that no server is using it.");
            }
            log.info("Copied {}: {} rows", table.name(), count(source, table.name()));
        }
        foreignKeys.forEach(key -> target.execute(String.valueOf(key.get("adding"))));
        source.queryForList("""
                        select 'alter sequence ' || sequence_name || ' restart with ' || base_value
                        from information_schema.sequences where sequence_schema = current_schema
                        union all
                        select 'alter table ' || table_name || ' alter ' || column_name || ' restart with ' || identity_base
                        from information_schema.columns where table_schema = current_schema and is_identity = 'YES'""", String.class).forEach(target::execute);
        tables.forEach(table -> target.execute("analyze " + table.name()));
    }

    /** By a run that was killed after its commit. */
    private boolean isCopiedAlready(List<CopiedTable> tables, String version) {
        return tablesOf(target).equals(tablesOf(source))
                && versionOf(target).equals(version)
                && transaction.execute(status -> tables.stream().allMatch(table -> table.isSame(source, target)));
    }

    /** Those with more rows than the migrations put there, which a scratch database in memory shows. */
    private List<String> filledTables(String version) {
        try (SingleConnectionDataSource keptOpen = new SingleConnectionDataSource(SCRATCH, true)) {
            JdbcTemplate fresh = new JdbcTemplate(keptOpen);
            fresh.execute("select 1");
            migrate(new DriverManagerDataSource(SCRATCH), version);
            List<String> known = tablesOf(fresh);
            return tablesOf(target).stream()
                    .filter(table -> !known.contains(table) || count(target, table) > count(fresh, table))
                    .toList();
        }
    }

    private void migrate(DataSource database, String version) {
        Flyway.configure()
                .configuration(migrations)
                .dataSource(database)
                .target(version)
                .load()
                .migrate();
    }

    private static long count(JdbcTemplate database, String table) {
        return Objects.requireNonNull(database.queryForObject("select count(*) from " + table, Long.class));
    }

    private List<String> tablesOf(JdbcTemplate database) {
        return database.queryForList("""
                        select lower(table_name) from information_schema.tables
                        where table_schema = current_schema and table_type = 'BASE TABLE' and table_name <> ?""", String.class, migrations.getTable()).stream()
                .sorted()
                .toList();
    }

    private String versionOf(JdbcTemplate database) {
        return String.valueOf(database.queryForObject("""
                select "version" from "%s" where "version" is not null
                order by "installed_rank" desc limit 1""".formatted(migrations.getTable()), String.class));
    }

    private static DatabaseSetupException notEmpty(String holding) {
        return new DatabaseSetupException(
                "The PostgreSQL database already holds " + holding + ". Nothing was changed.",
                "Copy into a new, empty database, on which no server has been started.");
    }
}
