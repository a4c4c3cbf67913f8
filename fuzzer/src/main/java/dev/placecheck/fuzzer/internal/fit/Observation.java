package dev.placecheck.fuzzer.internal.fit;

import dev.placecheck.oracle.internal.Trial;

/** A case that breaks no other rule than the one at hand, and whether the scheduler allows it. */
public record Observation(Trial trial, boolean allowed) {}
