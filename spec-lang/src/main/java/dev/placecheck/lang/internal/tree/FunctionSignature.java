package dev.placecheck.lang.internal.tree;

import java.util.List;

/** A function that specs may call. Functions of one name differ in their parameters. */
public record FunctionSignature(String name, List<Type> parameters, Type result) {}
