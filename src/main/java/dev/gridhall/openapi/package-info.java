/** Derives the OpenAPI document from the controllers and their records. Nothing else depends on this package. */
@NullMarked
package dev.gridhall.openapi;

import org.jspecify.annotations.NullMarked;
