/** Roguelike minesweeper runs. */
@NullMarked
package dev.gridhall.run;

import org.jspecify.annotations.NullMarked;
