package dev.placecheck.scheduler.reference.internal;

/** A resize and its place in the schedule. */
public record Allocation(Resize resize, Task task) {}
