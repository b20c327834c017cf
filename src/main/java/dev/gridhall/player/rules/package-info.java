/** The level and the streak. */
@NullMarked
package dev.gridhall.player.rules;

import org.jspecify.annotations.NullMarked;
