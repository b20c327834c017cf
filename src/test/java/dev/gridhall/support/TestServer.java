package dev.gridhall.support;

import dev.gridhall.GridhallApplication;
import java.net.URI;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.aot.AotDetector;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ApplicationContextInitializer;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.core.SpringProperties;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.security.crypto.bcrypt.BCryptPasswordEncoder;
import org.springframework.security.crypto.password.DelegatingPasswordEncoder;
import org.springframework.security.crypto.password.PasswordEncoder;

/** The real application on a free loopback port, in this JVM, with a clock that tests move. */
public final class TestServer implements AutoCloseable {

    public static final String ADMIN_TOKEN = "the operator's own secret, long enough";

    /** Whether servers use the beans that Spring's AOT processing has fixed, as the image does. */
    static final boolean PROCESSED = Boolean.getBoolean("gridhall.test.processed");

    private static final TestClock CLOCK = new TestClock();

    /** The lowest cost of bcrypt. A hash names its own cost, so this still checks the hashes in released data. */
    private static final PasswordEncoder QUICK_HASHES =
            new DelegatingPasswordEncoder("bcrypt", Map.of("bcrypt", new BCryptPasswordEncoder(4)));

    /** Tests skip weeks at a time and make hundreds of players; those about expiry and limits set their own. */
    private static final List<String> DEFAULTS = List.of(
            "server.port=0",
            "server.address=127.0.0.1",
            "logging.level.root=warn",
            "gridhall.auth.access-token-life=3650d",
            "gridhall.admin.token=" + ADMIN_TOKEN,
            "gridhall.rate-limit.enabled=false");

    private final ConfigurableApplicationContext context;

    /** Each setting is {@code name=value}. */
    public TestServer(TestDatabase database, String... settings) {
        this(List.of(), database, settings);
    }

    /** With more configuration classes. */
    public TestServer(List<Class<?>> additions, TestDatabase database, String... settings) {
        ApplicationContextInitializer<GenericApplicationContext> testBeans = context -> {
            context.registerBean("testClock", Clock.class, () -> CLOCK, bean -> bean.setPrimary(true));
            context.registerBean(
                    "quickHashes", PasswordEncoder.class, () -> QUICK_HASHES, bean -> bean.setPrimary(true));
            context.getBeanFactory().addBeanPostProcessor(new Statements());
            context.getBeanFactory().addBeanPostProcessor(new SharedWordLists(context));
        };
        MigratedH2.copyInto(database, settings);
        SpringProperties.setFlag(AotDetector.AOT_ENABLED, PROCESSED && additions.isEmpty());
        context = new SpringApplicationBuilder(GridhallApplication.class)
                .main(GridhallApplication.class)
                .sources(additions.toArray(Class[]::new))
                .initializers(testBeans)
                .registerShutdownHook(false)
                .run(arguments(database, settings).toArray(String[]::new));
    }

    static List<String> arguments(TestDatabase database, String... settings) {
        Map<String, String> byName = new LinkedHashMap<>();
        Stream.of(DEFAULTS, database.settings(), List.of(settings))
                .flatMap(List::stream)
                .forEach(setting -> byName.put(setting.split("=", 2)[0], "--" + setting));
        return List.copyOf(byName.values());
    }

    /** Shared by all servers, as real clocks are. */
    public static TestClock clock() {
        return CLOCK;
    }

    public URI address() {
        return URI.create("http://127.0.0.1:" + context.getEnvironment().getProperty("local.server.port"));
    }

    public Client stranger() {
        return new Client(address());
    }

    public Client guest() {
        return stranger().asNewGuest();
    }

    public Client operator() {
        return stranger().with("Authorization", "Bearer " + ADMIN_TOKEN);
    }

    public <T> T bean(Class<T> type) {
        return type.isInstance(context) ? type.cast(context) : context.getBean(type);
    }

    public JdbcClient jdbc() {
        return bean(JdbcClient.class);
    }

    public Oracle oracle() {
        return new Oracle(this);
    }

    @Override
    public void close() {
        context.close();
    }
}
