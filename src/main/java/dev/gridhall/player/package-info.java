/** The profile, level, streak and history. Games hand their results to {@link dev.gridhall.player.Results}. */
@NullMarked
package dev.gridhall.player;

import org.jspecify.annotations.NullMarked;
