package dev.placecheck.oracle.internal.execution;

/**
 * A dependency, by positions in the plan: the waiter starts only once the awaited action has ended.
 */
public record Edge(int waiter, int awaited) {}
