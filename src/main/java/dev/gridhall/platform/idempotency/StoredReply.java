package dev.gridhall.platform.idempotency;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.web.util.ContentCachingResponseWrapper;

/** A successful reply, with a hash of the request that earned it. */
@SuppressWarnings("ArrayRecordComponent") // Never compared or shared.
record StoredReply(
        byte[] fingerprint,
        int status,
        @Nullable String location,
        @Nullable String etag,
        byte[] body) {

    static StoredReply of(byte[] fingerprint, ContentCachingResponseWrapper response) {
        return new StoredReply(
                fingerprint,
                response.getStatus(),
                response.getHeader(HttpHeaders.LOCATION),
                response.getHeader(HttpHeaders.ETAG),
                response.getContentAsByteArray());
    }

    void writeTo(HttpServletResponse response) throws IOException {
        response.setStatus(status);
        response.setHeader(HttpHeaders.LOCATION, location);
        response.setHeader(HttpHeaders.ETAG, etag);
        response.setContentType(MediaType.APPLICATION_JSON_VALUE);
        response.getOutputStream().write(body);
    }
}
