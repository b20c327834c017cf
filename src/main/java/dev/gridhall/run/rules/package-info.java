/** A run's floors, board, gold, lives and shop. A move gives a new value or a refusal. */
@NullMarked
package dev.gridhall.run.rules;

import org.jspecify.annotations.NullMarked;
