/** The English five-letter words that Hurdle plays with, and what they mean. */
@NullMarked
package dev.gridhall.hurdle.dictionary;

import org.jspecify.annotations.NullMarked;
