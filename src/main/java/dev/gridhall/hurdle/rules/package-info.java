/** Hurdle's feedback, scoring and chain of words. */
@NullMarked
package dev.gridhall.hurdle.rules;

import org.jspecify.annotations.NullMarked;
