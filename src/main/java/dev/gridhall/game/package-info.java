/** What all games share: ownership, versions, starting, ending and listing. */
@NullMarked
package dev.gridhall.game;

import org.jspecify.annotations.NullMarked;
