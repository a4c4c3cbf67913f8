/** The reference scheduler's Choco model. Public only so that faulty variants can build on it. */
@NullMarked
package dev.placecheck.scheduler.reference.internal;

import org.jspecify.annotations.NullMarked;
