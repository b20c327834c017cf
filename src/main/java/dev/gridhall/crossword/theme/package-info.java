/** The categories on offer, and the words and crosswords that each player has solved. */
@NullMarked
package dev.gridhall.crossword.theme;

import org.jspecify.annotations.NullMarked;
