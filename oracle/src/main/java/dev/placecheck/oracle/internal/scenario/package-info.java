/** What the specs say of the states of a scenario. */
@NullMarked
package dev.placecheck.oracle.internal.scenario;

import org.jspecify.annotations.NullMarked;
