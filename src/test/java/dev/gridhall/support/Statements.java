package dev.gridhall.support;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.sql.DataSource;
import org.springframework.aop.support.AopUtils;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.jdbc.datasource.DelegatingDataSource;

/** Records the SQL that request threads send, whether through JPA or plain JDBC. */
public final class Statements implements BeanPostProcessor {

    private static volatile List<String> recording;

    public static List<String> during(Runnable requests) {
        List<String> seen = new CopyOnWriteArrayList<>();
        recording = seen;
        try {
            requests.run();
        } finally {
            recording = null;
        }
        return seen;
    }

    @Override
    public Object postProcessAfterInitialization(Object bean, String name) {
        return !(bean instanceof DataSource pool) ? bean : new Watched(pool);
    }

    private static final class Watched extends DelegatingDataSource {

        Watched(DataSource pool) {
            super(pool);
        }

        @Override
        public Connection getConnection() throws SQLException {
            return watched(super.getConnection());
        }
    }

    private static Connection watched(Connection connection) {
        InvocationHandler handler = (proxy, method, arguments) -> {
            List<String> seen = recording;
            if (seen != null
                    && method.getName().equals("prepareStatement")
                    && Thread.currentThread().getName().startsWith("http-")) {
                seen.add((String) arguments[0]);
            }
            return AopUtils.invokeJoinpointUsingReflection(connection, method, arguments);
        };
        return (Connection)
                Proxy.newProxyInstance(Connection.class.getClassLoader(), new Class<?>[] {Connection.class}, handler);
    }
}
