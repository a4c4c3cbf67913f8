/**
 * Reads and checks specifications; {@code SpecSet} is the way in. Not part of the supported API.
 */
@NullMarked
package dev.placecheck.lang.internal;

import org.jspecify.annotations.NullMarked;
