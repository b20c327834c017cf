package dev.gridhall.platform.web;

import dev.gridhall.platform.Limits;
import dev.gridhall.platform.error.Problems;
import dev.gridhall.refusal.Reason;
import dev.gridhall.refusal.Refusal;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.springframework.core.annotation.Order;
import org.springframework.http.InvalidMediaTypeException;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.multipart.MultipartException;
import org.springframework.web.multipart.MultipartFile;
import org.springframework.web.multipart.support.StandardMultipartHttpServletRequest;

/** Reads each body into memory, up to the limit, before any database connection is taken. */
@Component
@Order(BodyLimitFilter.ORDER)
public class BodyLimitFilter extends OncePerRequestFilter {

    /** After Spring Security, so that a stranger's upload is not read at all. */
    public static final int ORDER = 0;

    private final Limits limits;
    private final Problems problems;

    BodyLimitFilter(Limits limits, Problems problems) {
        this.limits = limits;
        this.problems = problems;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        BufferedRequest buffered;
        try {
            buffered = new BufferedRequest(request, read(request));
        } catch (Refusal | MultipartException refusal) {
            problems.write(refusal, request, response);
            return;
        }
        chain.doFilter(buffered, response);
    }

    private byte[] read(HttpServletRequest request) {
        requireReadableContentType(request);
        boolean upload = request.getRequestURI().endsWith("/import");
        int limit = Math.toIntExact((upload ? limits.uploadSize() : limits.bodySize()).toBytes());
        try {
            if (upload && StringUtils.startsWithIgnoreCase(request.getContentType(), "multipart/form-data")) {
                return readAtMost(filePart(request), limit);
            }
            long declared = request.getContentLengthLong();
            if (declared > limit) {
                throw tooLarge(limit);
            }
            return declared >= 0
                    ? request.getInputStream().readNBytes((int) declared)
                    : readAtMost(request.getInputStream(), limit);
        } catch (IOException e) {
            throw Reason.MALFORMED_REQUEST.because("The body was cut short.");
        }
    }

    private static void requireReadableContentType(HttpServletRequest request) {
        String type = request.getContentType();
        try {
            if (StringUtils.hasText(type) && !MediaType.parseMediaType(type).isConcrete()) {
                throw Reason.UNSUPPORTED_MEDIA_TYPE.because("Content-Type cannot be a wildcard.");
            }
        } catch (InvalidMediaTypeException e) {
            throw Reason.UNSUPPORTED_MEDIA_TYPE.because("Content-Type is malformed or names an unknown charset.");
        }
    }

    /** From here on, an uploaded file is the body: a retry with another boundary is then the same request. */
    private static InputStream filePart(HttpServletRequest request) throws IOException {
        MultipartFile file = new StandardMultipartHttpServletRequest(request).getFile("file");
        if (file == null) {
            throw Reason.MALFORMED_REQUEST.because("The form has no file in a part named 'file'.");
        }
        return new ByteArrayInputStream(file.getBytes());
    }

    private static byte[] readAtMost(InputStream body, int limit) throws IOException {
        byte[] bytes = body.readNBytes(limit + 1);
        if (bytes.length > limit) {
            throw tooLarge(limit);
        }
        return bytes;
    }

    private static Refusal tooLarge(int limit) {
        return Reason.TOO_LARGE.because("The body is larger than the limit of %d bytes.".formatted(limit));
    }
}
