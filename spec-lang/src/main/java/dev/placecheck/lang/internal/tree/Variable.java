package dev.placecheck.lang.internal.tree;

/** A parameter or a bound variable. Its place of declaration tells it from others of its name. */
public record Variable(String name, Type type, Span span) {}
