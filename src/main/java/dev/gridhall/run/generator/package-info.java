/** Where a floor's monsters go: at random, or so that deduction alone finds them. */
@NullMarked
package dev.gridhall.run.generator;

import org.jspecify.annotations.NullMarked;
