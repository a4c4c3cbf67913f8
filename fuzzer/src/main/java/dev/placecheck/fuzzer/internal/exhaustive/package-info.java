/**
 * Lists every case of a small scope, once for each renaming and each ordering of starts and ends.
 */
@NullMarked
package dev.placecheck.fuzzer.internal.exhaustive;

import org.jspecify.annotations.NullMarked;
