package dev.gridhall.client;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.io.Resource;
import org.springframework.http.CacheControl;
import org.springframework.util.DigestUtils;
import org.springframework.web.servlet.config.annotation.CorsRegistry;
import org.springframework.web.servlet.config.annotation.ResourceChainRegistration;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.ViewControllerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/**
 * Serves the static files of the players' client, its embed, the operator's console and the SDK. Only their own folders
 * are mapped, so that the resource handlers never shadow the API or Swagger UI.
 */
@Configuration(proxyBeanMethods = false)
class ClientConfiguration implements WebMvcConfigurer {

    private static final String PAGES = "classpath:/client/";
    private static final String SDK = "/sdk/*.js";

    private final boolean playersClient;
    private final PageBranding branding;

    ClientConfiguration(@Value("${gridhall.client.enabled}") boolean playersClient, PageBranding branding) {
        this.playersClient = playersClient;
        this.branding = branding;
    }

    @Override
    public void addViewControllers(ViewControllerRegistry registry) {
        // With no trailing slash on /admin, the console reaches the API by the same relative path as the client.
        registry.addViewController("/admin").setViewName("forward:/admin.html");
        registry.addRedirectViewController("/admin/", "/admin");
        if (playersClient) {
            registry.addViewController("/").setViewName("forward:/index.html");
            registry.addViewController("/embed.js").setViewName("forward:/js/embed/loader.js");
        }
    }

    /** A browser loads a module from another origin only with CORS. Who may call the API is a separate setting. */
    @Override
    public void addCorsMappings(CorsRegistry registry) {
        registry.addMapping(SDK).allowedMethods("GET", "HEAD");
    }

    @Override
    public void addResourceHandlers(ResourceHandlerRegistry registry) {
        serve(registry, "/admin.html", PAGES).addTransformer(branding);
        serveFolders(registry, "/admin/");
        serve(registry, "/admin/sdk/*.js", PAGES + "sdk/");
        serve(registry, SDK, PAGES + "sdk/");
        if (playersClient) {
            for (String file : List.of("/index.html", "/embed.html", "/manifest.json", "/js/embed/loader.js")) {
                serve(registry, file, PAGES).addTransformer(branding);
            }
            serveFolders(registry, "/");
        }
    }

    private static void serveFolders(ResourceHandlerRegistry registry, String root) {
        for (String folder : List.of("css", "img", "js")) {
            serve(registry, root + folder + "/**", PAGES + folder + "/");
        }
        // The resource chain finds the WebJar's version, so lib/lit-html/lit-html.js need not name it.
        serve(registry, root + "lib/**", "classpath:/META-INF/resources/webjars/");
    }

    /** Serves files with a content-hash ETag, as in a reproducible jar every release's files have the same date. */
    private static ResourceChainRegistration serve(ResourceHandlerRegistry registry, String pattern, String location) {
        return registry.addResourceHandler(pattern)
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
