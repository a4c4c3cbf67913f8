/** Shrinks cases. Not part of the supported API. */
@NullMarked
package dev.placecheck.fuzzer.internal.shrink;

import org.jspecify.annotations.NullMarked;
