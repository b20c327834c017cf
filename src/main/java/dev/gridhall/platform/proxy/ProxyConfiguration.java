package dev.gridhall.platform.proxy;

import dev.gridhall.platform.SetupException;
import java.net.UnknownHostException;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.catalina.util.NetMaskSet;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.tomcat.autoconfigure.TomcatServerProperties;
import org.springframework.boot.tomcat.autoconfigure.TomcatServerProperties.Remoteip;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;
import org.springframework.util.StringUtils;

/** Replaces Tomcat's RemoteIpValve with {@link ProxyValve}, which takes the same settings. */
@Configuration(proxyBeanMethods = false)
class ProxyConfiguration {

    /** The two property names under which Spring Boot accepts its forwarded-headers strategy. */
    private static final List<String> STRATEGY_NAMES =
            List.of("server.forward-headers-strategy", "server.request.header.forwarded.strategy");

    @Bean
    WebServerFactoryCustomizer<TomcatServletWebServerFactory> proxyValve(
            TomcatServerProperties tomcat, Environment environment) {
        int hops = Binder.get(environment)
                .bind("gridhall.proxy.hops", Integer.class)
                .orElse(1);
        Remoteip settings = tomcat.getRemoteip();
        check(environment, settings, hops);
        ProxyValve valve = new ProxyValve(
                trustedProxies(settings),
                orDefault(settings.getRemoteIpHeader(), "X-Forwarded-For"),
                orDefault(settings.getProtocolHeader(), "X-Forwarded-Proto"),
                hops);
        return factory -> {
            // Spring Boot would add Tomcat's valve for the strategy "native", on a cloud platform that it
            // recognizes, or when a header is named.
            factory.setForwardedRequestHeaders(null);
            factory.setRemoteIp(null);
            if (hops > 0) {
                factory.addEngineValves(valve);
            }
        };
    }

    private static void check(Environment environment, Remoteip settings, int hops) {
        if (hops < 0) {
            throw new SetupException(
                    "gridhall.proxy.hops is negative.", "Set it to the number of proxies, or to 0 if there is none.");
        }
        for (String strategy : STRATEGY_NAMES) {
            if ("framework".equalsIgnoreCase(environment.getProperty(strategy))) {
                throw new SetupException(
                        strategy + "=framework lets any caller forge its address.",
                        "Remove it. A proxy on a private address is believed without it; see docs/proxies.md.");
            }
        }
        if (StringUtils.hasText(settings.getTrustedProxies())) {
            throw new SetupException(
                    "server.tomcat.remoteip.trusted-proxies is not supported.",
                    "Remove it, and set gridhall.proxy.hops to the number of proxies; see docs/proxies.md.");
        }
    }

    private static Predicate<String> trustedProxies(Remoteip settings) {
        try {
            return peersMatching(settings.getInternalProxies());
        } catch (IllegalArgumentException malformed) {
            throw new SetupException(
                    "server.tomcat.remoteip.internal-proxies cannot be read: " + malformed.getMessage(),
                    "List CIDR blocks, as in 10.0.0.5/32, 192.168.0.0/24.");
        }
    }

    /** Parses the internal-proxies setting as Tomcat does: as CIDR blocks if it has a slash, or else as a regex. */
    static Predicate<String> peersMatching(String setting) {
        if (!setting.contains("/")) {
            return Pattern.compile(setting).asMatchPredicate();
        }
        NetMaskSet blocks = NetMaskSet.parse(setting);
        return peer -> {
            try {
                return blocks.contains(peer);
            } catch (UnknownHostException notAnAddress) {
                return false;
            }
        };
    }

    private static String orDefault(@Nullable String header, String usual) {
        return StringUtils.hasText(header) ? header.strip() : usual;
    }
}
