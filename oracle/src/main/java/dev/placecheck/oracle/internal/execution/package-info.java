/** Explores the executions that a plan allows when its actions run late, or when it is stopped. */
@NullMarked
package dev.placecheck.oracle.internal.execution;

import org.jspecify.annotations.NullMarked;
