/** Fills a Mini's grid with words, so that every letter crosses. */
@NullMarked
package dev.gridhall.crossword.fill;

import org.jspecify.annotations.NullMarked;
