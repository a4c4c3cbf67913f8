/** The typed tree of a specification. Not part of the supported API. */
@NullMarked
package dev.placecheck.lang.internal.tree;

import org.jspecify.annotations.NullMarked;
