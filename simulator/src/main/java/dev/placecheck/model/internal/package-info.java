/** The simulator and the case format. Not part of the supported API. */
@NullMarked
package dev.placecheck.model.internal;

import org.jspecify.annotations.NullMarked;
