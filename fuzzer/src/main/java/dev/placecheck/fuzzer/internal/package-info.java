/** Generates and mutates cases. Not part of the supported API. */
@NullMarked
package dev.placecheck.fuzzer.internal;

import org.jspecify.annotations.NullMarked;
