package dev.placecheck.model.internal;

import dev.placecheck.model.Label;
import org.jspecify.annotations.Nullable;

/**
 * The answers that a stored case should get.
 *
 * @param holds the oracle's verdict; null if any will do
 * @param label the outcome of a replay; null if any will do
 */
public record Expectation(@Nullable Boolean holds, @Nullable Label label) {}
