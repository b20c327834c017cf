package dev.gridhall.platform.proxy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridhall.platform.SetupException;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.test.context.assertj.AssertableWebApplicationContext;
import org.springframework.boot.test.context.runner.WebApplicationContextRunner;
import org.springframework.boot.tomcat.autoconfigure.TomcatServerProperties;
import org.springframework.boot.tomcat.autoconfigure.servlet.TomcatServletWebServerAutoConfiguration;
import org.springframework.boot.web.server.servlet.context.AnnotationConfigServletWebServerApplicationContext;
import org.springframework.boot.web.servlet.ServletRegistrationBean;

/** Spring Boot's Tomcat with one servlet, which says whom it sees. The test plays a proxy on loopback. */
class ProxyTest {

    private static final String FOR = "X-Forwarded-For";
    private static final String PROTO = "X-Forwarded-Proto";
    private static final String PROXY = "http://127.0.0.1";
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final WebApplicationContextRunner tomcat = new WebApplicationContextRunner(
                    AnnotationConfigServletWebServerApplicationContext::new)
            .withConfiguration(AutoConfigurations.of(TomcatServletWebServerAutoConfiguration.class))
            .withUserConfiguration(ProxyConfiguration.class)
            .withBean(ServletRegistrationBean.class, () -> new ServletRegistrationBean<>(new Echo(), "/"))
            .withPropertyValues("server.port=0", "server.address=127.0.0.1", "server.shutdown=immediate");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gridhall.nothing=set",
                "server.forward-headers-strategy=none",
                "server.forward-headers-strategy=native",
                "server.request.header.forwarded.strategy=web-server",
                "spring.main.cloud-platform=kubernetes",
                "server.tomcat.remoteip.remote-ip-header=x-forwarded-for",
                "server.tomcat.remoteip.internal-proxies=127.0.0.1/32, 10.0.0.0/8",
                "server.tomcat.remoteip.internal-proxies=127\\.0\\.0\\.1|10\\..*"
            })
    void exactlyTheLastHopIsBelieved(String setting) {
        tomcat.withPropertyValues(setting).run(server -> {
            assertThat(seen(server, FOR, "203.0.113.9, 198.51.100.1", PROTO, "https"))
                    .isEqualTo("https://198.51.100.1");
            assertThat(seen(server)).as("the next request on the connection").isEqualTo(PROXY);
            assertThat(seen(server, FOR, "203.0.113.9, 10.0.0.7", PROTO, "https, http"))
                    .isEqualTo("http://10.0.0.7");
            assertThat(seen(server, FOR, "203.0.113.9", FOR, "10.0.0.7")).isEqualTo("http://10.0.0.7");
            assertThat(seen(server, FOR, "203.0.113.9, unknown")).isEqualTo(PROXY);
            assertThat(seen(server, FOR, "203.0.113.9,")).isEqualTo(PROXY);
            assertThat(seen(server, "Forwarded", "for=203.0.113.9", "X-Real-IP", "203.0.113.9"))
                    .isEqualTo(PROXY);
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gridhall.proxy.hops=0",
                "server.tomcat.remoteip.internal-proxies=10.0.0.0/8",
                "server.tomcat.remoteip.internal-proxies=10\\..*",
                "server.tomcat.remoteip.internal-proxies="
            })
    void aPeerThatIsNoProxyIsNotBelieved(String setting) {
        tomcat.withPropertyValues("server.forward-headers-strategy=native", setting)
                .run(server -> assertThat(seen(server, FOR, "203.0.113.9", PROTO, "https"))
                        .isEqualTo(PROXY));
    }

    @Test
    void onlyPrivateAddressesAreProxiesByDefault() {
        Predicate<String> isProxy = ProxyConfiguration.peersMatching(
                new TomcatServerProperties().getRemoteip().getInternalProxies());

        assertThat(isProxy)
                .accepts("127.0.0.1", "10.1.2.3", "172.31.0.1", "192.168.0.1", "100.64.0.2", "::1", "fdaa::3")
                .rejects("203.0.113.9", "172.32.0.1", "100.128.0.1", "2001:db8::1");
    }

    @Test
    void hopsAreCountedFromTheEnd() {
        tomcat.withPropertyValues("gridhall.proxy.hops=2").run(server -> {
            assertThat(seen(server, FOR, "203.0.113.9, 198.51.100.1, 192.0.2.1", PROTO, "https"))
                    .isEqualTo("https://198.51.100.1");
            assertThat(seen(server, FOR, "10.0.0.7", FOR, "10.0.0.1", PROTO, "https, http"))
                    .isEqualTo("https://10.0.0.7");
            assertThat(seen(server, FOR, "192.0.2.1")).isEqualTo(PROXY);
        });
    }

    @Test
    void aNamedHeaderIsTheOnlyOneRead() {
        tomcat.withPropertyValues("server.tomcat.remoteip.remote-ip-header=Fly-Client-IP")
                .run(server -> {
                    assertThat(seen(server, "Fly-Client-IP", "198.51.100.1", FOR, "203.0.113.9"))
                            .isEqualTo("http://198.51.100.1");
                    assertThat(seen(server, FOR, "203.0.113.9")).isEqualTo(PROXY);
                });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gridhall.proxy.hops=-1",
                "server.forward-headers-strategy=framework",
                "server.request.header.forwarded.strategy=framework",
                "server.tomcat.remoteip.trusted-proxies=.*",
                "server.tomcat.remoteip.internal-proxies=10.0.0.0/99"
            })
    void aSettingThatCannotBeHonouredStopsTheStartByName(String setting) {
        tomcat.withPropertyValues(setting)
                .run(server -> assertThat(server)
                        .getFailure()
                        .rootCause()
                        .isInstanceOf(SetupException.class)
                        .hasMessageContaining(setting.substring(0, setting.indexOf('='))));
    }

    @ParameterizedTest
    @CsvSource({
        "198.51.100.1:4711, 198.51.100.1",
        "::ffff:198.51.100.1, 198.51.100.1",
        "2001:DB8::0001, 2001:db8:0:0:0:0:0:1",
        "[2001:db8::1], 2001:db8:0:0:0:0:0:1",
        "[2001:db8::1]:4711, 2001:db8:0:0:0:0:0:1",
        "fe80::1%eth9, fe80:0:0:0:0:0:0:1"
    })
    void anAddressHasOneSpelling(String entry, String address) {
        assertThat(ForwardedAddress.parse(entry)).contains(address);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "localhost", "cafe", "unix:", "1.2.3", "1.2.3.999", "12345", ".", ":::", "[]", "::1 ::2"})
    void aNameOrGarbageIsNoAddress(String entry) {
        assertThat(ForwardedAddress.parse(entry)).isEmpty();
    }

    private static String seen(AssertableWebApplicationContext server, String... headers)
            throws IOException, InterruptedException {
        int port = server.getSourceApplicationContext(AnnotationConfigServletWebServerApplicationContext.class)
                .getWebServer()
                .getPort();
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port));
        if (headers.length > 0) {
            request.headers(headers);
        }
        return HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString()).body();
    }

    /** Answers on a second dispatch, as happens to a request whose body comes late. */
    private static final class Echo extends HttpServlet {

        private static final long serialVersionUID = 1L;

        @Override
        protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
            if (request.getDispatcherType() == DispatcherType.REQUEST) {
                request.startAsync().dispatch();
            } else {
                response.getWriter().print((request.isSecure() ? "https://" : "http://") + request.getRemoteAddr());
            }
        }
    }
}
