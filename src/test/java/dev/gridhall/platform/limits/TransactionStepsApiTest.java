package dev.gridhall.platform.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.gridhall.platform.h2.EmbeddedDurability;
import dev.gridhall.support.ApiTest;
import dev.gridhall.support.H2Only;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.PlatformTransactionManager;

/** The time slice here never runs out, so only its size can end a transaction. */
@H2Only
class TransactionStepsApiTest extends ApiTest {

    private static final int ROWS = 40;

    private final JdbcClient jdbc = server.bean(JdbcClient.class);
    private final TransactionSteps steps = new TransactionSteps(
            server.bean(PlatformTransactionManager.class),
            jdbc,
            server.bean(EmbeddedDurability.class),
            Duration.ofHours(1),
            "jdbc:h2:");

    @BeforeEach
    void createTable() {
        jdbc.sql("create table scratch (id integer primary key, content varchar)")
                .update();
    }

    @AfterEach
    void dropTable() {
        jdbc.sql("drop table scratch").update();
    }

    @Test
    void shortRowsStayInOneTransaction() {
        assertThat(rowsCommittedBeforeAFailure("short")).isZero();
    }

    @Test
    void longRowsAreCommittedAFewAtATime() {
        assertThat(rowsCommittedBeforeAFailure("x".repeat(200_000))).isGreaterThan(ROWS - 6);
    }

    private int rowsCommittedBeforeAFailure(String content) {
        assertThatIllegalStateException()
                .isThrownBy(() -> steps.run(() -> {
                    steps.forEach(IntStream.range(0, ROWS).boxed(), id -> insert(id, content));
                    throw new IllegalStateException("The last transaction rolls back");
                }));
        return jdbc.sql("select count(*) from scratch").query(Integer.class).single();
    }

    private void insert(int id, String content) {
        jdbc.sql("insert into scratch values (?, ?)").params(id, content).update();
    }
}
