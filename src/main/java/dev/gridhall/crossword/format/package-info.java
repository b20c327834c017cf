/** Reads and writes what people bring: word lists, .puz and ipuz files, and the browser's saved games. */
@NullMarked
package dev.gridhall.crossword.format;

import org.jspecify.annotations.NullMarked;
