/** The catalogue of specs. Not part of the supported API. */
@NullMarked
package dev.placecheck.specs.internal;

import org.jspecify.annotations.NullMarked;
