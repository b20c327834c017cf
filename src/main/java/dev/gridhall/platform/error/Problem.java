package dev.gridhall.platform.error;

import io.swagger.v3.oas.annotations.media.Schema;

/** The body of every error. */
@Schema(description = "An RFC 9457 problem. Branch on `code`; `detail` names the cause for a person.")
public record Problem(
        String type, String title, int status, String detail, String instance, String code, String requestId) {

    /** The code follows it in {@code type}. */
    public static final String TYPE_PREFIX = "urn:gridhall:problem:";
}
