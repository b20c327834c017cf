package dev.gridhall.support;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Pattern;

/** A loopback port that passes connections on to the test database, until a test cuts it. */
public final class Relay implements AutoCloseable {

    private final ServerSocket entrance = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Queue<Socket> sockets = new ConcurrentLinkedQueue<>();
    private final String url;
    private final URI database;
    private volatile boolean cut;

    public Relay(String jdbcUrl) throws IOException {
        database = URI.create(jdbcUrl.substring("jdbc:".length()));
        url = jdbcUrl.replaceFirst(Pattern.quote(database.getRawAuthority()), "127.0.0.1:" + entrance.getLocalPort());
        threads.submit(this::accept);
    }

    public String url() {
        return url;
    }

    /** Drops every connection, and each new one, as a stopped server does. */
    public void cut() throws IOException {
        cut = true;
        for (Socket socket = sockets.poll(); socket != null; socket = sockets.poll()) {
            socket.close();
        }
    }

    public void mend() {
        cut = false;
    }

    @Override
    public void close() throws IOException {
        entrance.close();
        cut();
        threads.shutdownNow();
    }

    private Void accept() throws IOException {
        while (true) {
            Socket client = entrance.accept();
            if (cut) {
                client.close();
            } else {
                Socket server = new Socket(database.getHost(), database.getPort() < 0 ? 5432 : database.getPort());
                sockets.addAll(List.of(client, server));
                threads.submit(() -> pass(client, server));
                threads.submit(() -> pass(server, client));
            }
        }
    }

    private static long pass(Socket from, Socket to) throws IOException {
        try (to) {
            to.setTcpNoDelay(true);
            return from.getInputStream().transferTo(to.getOutputStream());
        }
    }
}
