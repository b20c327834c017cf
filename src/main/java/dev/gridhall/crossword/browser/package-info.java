/** Imports games and profiles from the localStorage of the Umnyaut browser crossword, and exports games for it. */
@NullMarked
package dev.gridhall.crossword.browser;

import org.jspecify.annotations.NullMarked;
