package dev.gridhall.support;

import java.time.Duration;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.StoreScope;
import org.junit.jupiter.api.extension.TestInstanceFactoryContext;
import org.junit.jupiter.api.extension.TestInstancePreConstructCallback;

/** Skips the PostgreSQL run where there is no PostgreSQL, and cleans up after the last test. */
public final class ApiSuite implements ExecutionCondition, BeforeAllCallback, TestInstancePreConstructCallback {

    private static final String NO_POSTGRES = "The PostgreSQL suite is skipped: there is no Docker, and "
            + TestDatabase.URL_VARIABLE + " does not hold a JDBC URL.";

    private static boolean skipAnnounced;

    static {
        // Most conditions hold within moments, but two test JVMs can keep a small machine very busy.
        Awaitility.setDefaultPollInterval(Duration.ofMillis(20));
        Awaitility.setDefaultTimeout(Duration.ofSeconds(30));
    }

    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
        if (TestDatabase.isAvailable()) {
            return ConditionEvaluationResult.enabled("There is a database");
        }
        if (!skipAnnounced) {
            skipAnnounced = true;
            System.err.println(NO_POSTGRES);
        }
        return ConditionEvaluationResult.disabled(NO_POSTGRES);
    }

    /** An earlier test may have left the clock near midnight, or on a Saturday, whose Mini is larger. */
    @Override
    public void preConstructTestInstance(TestInstanceFactoryContext factory, ExtensionContext context) {
        TestServer.clock().returnToMondayNoon();
    }

    @Override
    public void beforeAll(ExtensionContext context) {
        // Surefire gives a fork one class at a time, so the root context would end with each class.
        context.getStore(StoreScope.LAUNCHER_SESSION, ExtensionContext.Namespace.GLOBAL)
                .computeIfAbsent(ApiSuite.class, key -> (AutoCloseable) () -> {
                    SharedServers.closeAll();
                    TestDatabase.dropAll();
                });
    }
}
