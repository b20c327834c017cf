/** Which names a player may take. */
@NullMarked
package dev.gridhall.player.names;

import org.jspecify.annotations.NullMarked;
