package db.migration;

import org.flywaydb.core.api.migration.BaseJavaMigration;
import org.flywaydb.core.api.migration.Context;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/**
 * Drops the foreign key from idempotency records to players on H2, whose name for it is generated. PostgreSQL lost it
 * in V5. H2 keeps an index for that key alone, which every move had to write.
 */
public class V38__unlink_retry_records extends BaseJavaMigration {

    @Override
    public void migrate(Context context) {
        JdbcClient jdbc = JdbcClient.create(new SingleConnectionDataSource(context.getConnection(), true));
        jdbc.sql("""
                select constraint_name from information_schema.table_constraints
                where table_schema = current_schema and lower(table_name) = 'stored_reply'
                and constraint_type = 'FOREIGN KEY'""")
                .query((row, number) -> row.getString(1))
                .list()
                .forEach(name -> jdbc.sql("alter table stored_reply drop constraint \"" + name + "\"")
                        .update());
    }
}
