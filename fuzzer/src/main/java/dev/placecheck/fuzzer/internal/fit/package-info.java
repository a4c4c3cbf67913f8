/** Searches small edits of a formula for the one that agrees with given verdicts. */
@NullMarked
package dev.placecheck.fuzzer.internal.fit;

import org.jspecify.annotations.NullMarked;
