/** Credentials, tokens and who may call what. */
@NullMarked
package dev.gridhall.account;

import org.jspecify.annotations.NullMarked;
