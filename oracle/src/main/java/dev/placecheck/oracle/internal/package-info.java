/** Compiles specs and judges cases. Not part of the supported API. */
@NullMarked
package dev.placecheck.oracle.internal;

import org.jspecify.annotations.NullMarked;
