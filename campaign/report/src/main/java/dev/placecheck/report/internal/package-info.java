/** Renders results and explanations. Not part of the supported API. */
@NullMarked
package dev.placecheck.report.internal;

import org.jspecify.annotations.NullMarked;
