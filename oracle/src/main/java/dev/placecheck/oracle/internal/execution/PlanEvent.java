package dev.placecheck.oracle.internal.execution;

/** The start or the end of the action at a position of the plan. */
public record PlanEvent(int action, boolean ends) {}
