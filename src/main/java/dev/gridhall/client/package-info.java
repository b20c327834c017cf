/** Serves the reference client: static pages that play all three games through the public API. */
@NullMarked
package dev.gridhall.client;

import org.jspecify.annotations.NullMarked;
