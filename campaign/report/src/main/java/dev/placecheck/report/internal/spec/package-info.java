/** What the spec tools print: lists, examples, comparisons and the reference page. */
@NullMarked
package dev.placecheck.report.internal.spec;

import org.jspecify.annotations.NullMarked;
