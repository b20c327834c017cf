/** One challenge a day in each game, the same for everyone. */
@NullMarked
package dev.gridhall.daily;

import org.jspecify.annotations.NullMarked;
