/**
 * Runs the packaged command line in Spark's tasks. It shares no class path with it, since Spark has
 * other versions of Jackson and ANTLR.
 */
@NullMarked
package dev.placecheck.spark.internal;

import org.jspecify.annotations.NullMarked;
