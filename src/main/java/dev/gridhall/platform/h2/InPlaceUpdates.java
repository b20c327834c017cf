package dev.gridhall.platform.h2;

import org.h2.api.TableEngine;
import org.h2.command.Prepared;
import org.h2.command.ddl.CreateTableData;
import org.h2.engine.SessionLocal;
import org.h2.mvstore.db.MVTable;
import org.h2.result.LocalResult;
import org.h2.result.Row;
import org.h2.table.Table;

/**
 * H2's own tables, except that updating one row leaves alone the indexes whose columns have not changed.
 *
 * <p>H2 updates a row by deleting and inserting it, so a move would rewrite a page in each of its game's indexes. Its
 * tables can also update in place, which H2 does only for its catalogue. The file is the same either way, and opens
 * without this class.
 */
public final class InPlaceUpdates implements TableEngine {

    @Override
    public Table createTable(CreateTableData definition) {
        return new MVTable(definition, definition.session.getDatabase().getStore()) {
            @Override
            public void updateRows(Prepared statement, SessionLocal session, LocalResult oldAndNewRows) {
                // Several rows may swap unique values, and a row with a whole-number primary key is stored under it.
                if (oldAndNewRows.getRowCount() != 2 || getMainIndexColumn() >= 0) {
                    super.updateRows(statement, session, oldAndNewRows);
                    return;
                }
                updateRow(session, next(oldAndNewRows), next(oldAndNewRows));
            }
        };
    }

    private static Row next(LocalResult rows) {
        rows.next();
        return rows.currentRowForTable();
    }
}
