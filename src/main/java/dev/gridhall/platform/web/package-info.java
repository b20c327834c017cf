/** What every route shares: the caller, request ids, body limits and paging. */
@NullMarked
package dev.gridhall.platform.web;

import org.jspecify.annotations.NullMarked;
