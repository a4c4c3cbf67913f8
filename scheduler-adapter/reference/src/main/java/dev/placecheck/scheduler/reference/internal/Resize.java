package dev.placecheck.scheduler.reference.internal;

/** A change of one VM's demand that the plan must make, at a time yet to choose. */
public record Resize(String vm, String resource, long amount, long duration) {}
