/** Public only for BtrPlace's reflection and for the benchmarks. May change in any release. */
@NullMarked
package dev.placecheck.btrplace.internal;

import org.jspecify.annotations.NullMarked;
