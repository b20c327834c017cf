/** Makes a repeated request return its first reply and act once. */
@NullMarked
package dev.gridhall.platform.idempotency;

import org.jspecify.annotations.NullMarked;
