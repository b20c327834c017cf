/** Daily, weekly and all-time boards, fed by ranked results. */
@NullMarked
package dev.gridhall.leaderboard;

import org.jspecify.annotations.NullMarked;
