/**
 * What a Java function of the specification language is written against. Start at {@link
 * dev.placecheck.oracle.SpecFunction}.
 */
@NullMarked
package dev.placecheck.oracle;

import org.jspecify.annotations.NullMarked;
