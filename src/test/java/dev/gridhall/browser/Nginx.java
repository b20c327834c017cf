package dev.gridhall.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gridhall.support.ServerProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The machine's own nginx, ending TLS on a loopback port with a certificate that it signed itself. */
final class Nginx implements AutoCloseable {

    private static final String CONFIGURATION = """
            daemon off;
            master_process off;
            pid nginx.pid;
            events {}
            http {
              access_log off;
              client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
              server {
                listen 127.0.0.1:%d ssl;
                ssl_certificate certificate.pem;
                ssl_certificate_key key.pem;
                %s
              }
            }
            """;
    private static final String MAKE_CERTIFICATE = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256"
            + " -nodes -subj /CN=127.0.0.1 -keyout key.pem -out certificate.pem";

    private final int port = ServerProcess.freePort();
    private final Path folder;
    private final Process process;

    Nginx(Path folder, String locations) throws IOException {
        this.folder = folder;
        Files.writeString(folder.resolve("nginx.conf"), CONFIGURATION.formatted(port, locations));
        assertThat(start(MAKE_CERTIFICATE.split(" ")).onExit().join().exitValue())
                .isZero();
        process = start("nginx", "-p", folder.toString(), "-c", "nginx.conf", "-e", "stderr");
        await().until(() -> Files.exists(folder.resolve("nginx.pid")) || !process.isAlive());
        assertThat(process.isAlive())
                .as(Files.readString(folder.resolve("log")))
                .isTrue();
    }

    String address() {
        return "https://127.0.0.1:" + port;
    }

    private Process start(String... command) throws IOException {
        return new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
