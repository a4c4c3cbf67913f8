/** Looks for valid plans, with the oracle as judge. */
@NullMarked
package dev.placecheck.fuzzer.internal.search;

import org.jspecify.annotations.NullMarked;
