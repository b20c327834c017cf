/** Turns every failure into an RFC 9457 problem document. */
@NullMarked
package dev.gridhall.platform.error;

import org.jspecify.annotations.NullMarked;
