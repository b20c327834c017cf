/** What every feature stands on: the clock, limits, secrets and JSON. It imports no feature. */
@NullMarked
package dev.gridhall.platform;

import org.jspecify.annotations.NullMarked;
