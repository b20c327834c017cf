/** Hurdle sessions: an endless chain of five-letter words. */
@NullMarked
package dev.gridhall.hurdle;

import org.jspecify.annotations.NullMarked;
