/** Crosswords, and games on them. */
@NullMarked
package dev.gridhall.crossword;

import org.jspecify.annotations.NullMarked;
