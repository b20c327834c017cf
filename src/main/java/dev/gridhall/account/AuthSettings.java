package dev.gridhall.account;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;

/**
 * The lifetimes of tokens.
 *
 * @param signingKey empty to use the key that is made on first start and kept in the database
 * @param refreshGrace how long a used refresh token still works, so that two tabs may refresh at once
 */
@ConfigurationProperties("gridhall.auth")
record AuthSettings(String signingKey, Duration accessTokenLife, Duration refreshTokenLife, Duration refreshGrace) {}
