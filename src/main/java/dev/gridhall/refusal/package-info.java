/** How any layer, the rules included, says no. Plain Java. */
@NullMarked
package dev.gridhall.refusal;

import org.jspecify.annotations.NullMarked;
