package dev.gridhall.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridhall.support.TestServer;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.util.FileSystemUtils;
import org.springframework.util.function.ThrowingConsumer;
import org.springframework.web.servlet.resource.ResourceHttpRequestHandler;
import org.springframework.web.servlet.resource.ResourceTransformer;
import org.springframework.web.servlet.resource.ResourceTransformerChain;
import org.springframework.web.servlet.resource.ResourceUrlProvider;
import org.springframework.web.servlet.resource.TransformedResource;

/**
 * Serves each page's main module with all its imports in one file, because some 200 requests would cost every new
 * device a second of processor time. Without esbuild on PATH, the modules are served as they are.
 */
final class Bundles implements ResourceTransformer {

    private static final List<String> MAIN_MODULES = List.of("js/main.js", "js/console/main.js", "js/embed/main.js");

    private final Map<String, byte[]> byMainModule = new HashMap<>();
    private volatile boolean inUse;

    Bundles() {
        Programs.find("esbuild").ifPresent(ThrowingConsumer.of(this::build));
    }

    void use(boolean wanted) {
        inUse = wanted;
    }

    void addTo(TestServer server) {
        server.bean(ResourceUrlProvider.class).getHandlerMap().values().stream()
                .filter(files -> !files.getResourceTransformers().contains(this))
                .forEach(ThrowingConsumer.<ResourceHttpRequestHandler>of(files -> {
                    files.getResourceTransformers().add(this);
                    files.afterPropertiesSet();
                }));
    }

    @Override
    public Resource transform(HttpServletRequest request, Resource file, ResourceTransformerChain chain)
            throws IOException {
        Optional<String> main = byMainModule.keySet().stream()
                .filter(module -> inUse && request.getRequestURI().endsWith("/" + module))
                .findFirst();
        return main.isPresent()
                ? new TransformedResource(file, byMainModule.get(main.get()))
                : chain.transform(request, file);
    }

    private void build(Path esbuild) throws IOException {
        Path folder = Files.createTempDirectory("bundles");
        try {
            copy("client/", "^.*/client/", folder);
            copy("META-INF/resources/webjars/lit-html/", "^.*/lit-html/[\\d.]+/", folder.resolve("lib/lit-html"));
            for (String main : MAIN_MODULES) {
                // The console's modules are under /admin, so the root is found from the bundle's own address.
                String root = "../".repeat(main.split("/").length - 1);
                List<String> command = new ArrayList<>(List.of(esbuild.toString(), main));
                command.addAll(List.of("--bundle", "--format=esm", "--charset=utf8", "--log-level=error"));
                command.add("--banner:js=const CLIENT_ROOT = new URL('%s', import.meta.url);".formatted(root));
                Process process = new ProcessBuilder(command)
                        .directory(folder.toFile())
                        .redirectError(ProcessBuilder.Redirect.INHERIT)
                        .start();
                byMainModule.put(main, process.getInputStream().readAllBytes());
                assertThat(process.onExit().join().exitValue())
                        .as("esbuild's status for " + main)
                        .isZero();
            }
        } finally {
            FileSystemUtils.deleteRecursively(folder);
        }
    }

    /** Copies modules from the class path. Each keeps its own address, by which it finds its styles and pictures. */
    private static void copy(String location, String upToName, Path folder) throws IOException {
        for (Resource module :
                new PathMatchingResourcePatternResolver().getResources("classpath:" + location + "**/*.js")) {
            String name = module.getURL().toString().replaceFirst(upToName, "");
            Files.createDirectories(folder.resolve(name).getParent());
            Files.writeString(
                    folder.resolve(name),
                    module.getContentAsString(UTF_8)
                            .replace("import.meta.url", "new URL('%s', CLIENT_ROOT).href".formatted(name)));
        }
    }
}
