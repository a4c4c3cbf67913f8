/** Reads the instances and plans that BtrPlace's JSON module writes, without BtrPlace. */
@NullMarked
package dev.placecheck.btrplace.json.internal;

import org.jspecify.annotations.NullMarked;
