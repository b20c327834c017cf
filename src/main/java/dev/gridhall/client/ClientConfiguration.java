package dev.gridhall.client;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.io.Resource;
import org.springframework.http.CacheControl;
import org.springframework.util.DigestUtils;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.ViewControllerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Maps the client's own folders and nothing wider, so that it can never answer for the API or Swagger UI. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnBooleanProperty("gridhall.client.enabled")
class ClientConfiguration implements WebMvcConfigurer {

    private static final String PAGES = "classpath:/client/";

    @Override
    public void addViewControllers(ViewControllerRegistry registry) {
        registry.addViewController("/").setViewName("forward:/index.html");
    }

    @Override
    public void addResourceHandlers(ResourceHandlerRegistry registry) {
        serve(registry, "/index.html", PAGES);
        serve(registry, "/manifest.json", PAGES);
        for (String folder : List.of("css", "img", "js")) {
            serve(registry, "/" + folder + "/**", PAGES + folder + "/");
        }
        // The resource chain finds the WebJar's version, so /lib/lit-html/lit-html.js need not name it.
        serve(registry, "/lib/**", "classpath:/META-INF/resources/webjars/");
    }

    /** Browsers revalidate by content: in a reproducible jar, every release's files have the same date. */
    private static void serve(ResourceHandlerRegistry registry, String pattern, String location) {
        registry.addResourceHandler(pattern)
                .addResourceLocations(location)
                .setCacheControl(CacheControl.noCache())
                .setUseLastModified(false)
                .setEtagGenerator(ClientConfiguration::digest)
                .resourceChain(false);
    }

    private static String digest(Resource file) {
        try {
            return DigestUtils.md5DigestAsHex(file.getContentAsByteArray());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
