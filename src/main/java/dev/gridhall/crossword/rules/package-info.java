/** The crossword's grid, play, hints and score. */
@NullMarked
package dev.gridhall.crossword.rules;

import org.jspecify.annotations.NullMarked;
