/** The reference scheduler's living form. It has Kubernetes' rules, in code of its own. */
@NullMarked
package dev.placecheck.scheduler.reference.internal.living;

import org.jspecify.annotations.NullMarked;
