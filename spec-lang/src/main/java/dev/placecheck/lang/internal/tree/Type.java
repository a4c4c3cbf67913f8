package dev.placecheck.lang.internal.tree;

/** The type of an expression. */
public sealed interface Type {
  /** A single value. */
  enum Scalar implements Type {
    BOOL,
    INT,
    STRING,
    VM,
    NODE,
    RESOURCE,
    ACTION,
    VM_STATE,
    NODE_STATE,
    ACTION_KIND
  }

  /** A set or a list. */
  sealed interface Collection extends Type {
    Type element();
  }

  /** Distinct values, in no order. */
  record SetOf(Type element) implements Collection {}

  /** Values in order, counted from 0. */
  record ListOf(Type element) implements Collection {}
}
