/** Learns about specs by searching cases, with no scheduler: warnings, examples and comparisons. */
@NullMarked
package dev.placecheck.fuzzer.internal.study;

import org.jspecify.annotations.NullMarked;
