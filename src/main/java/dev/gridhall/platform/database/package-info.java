/** The choice of database, and what each needs to keep the durability promise. */
@NullMarked
package dev.gridhall.platform.database;

import org.jspecify.annotations.NullMarked;
