/** Gridhall: a REST backend for crosswords, minesweeper runs and Hurdle. */
@NullMarked
package dev.gridhall;

import org.jspecify.annotations.NullMarked;
