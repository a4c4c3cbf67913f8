package dev.placecheck.oracle.internal;

import dev.placecheck.model.internal.Values;

/** Where a variable lives in a {@link Frame}. */
record Slot(int index, boolean holdsCollection) {
  /** Binds the variable to a member of a collection. */
  void bind(Frame frame, long member) {
    if (holdsCollection) {
      frame.collections[index] = (Values) frame.evaluation.interned(member);
    } else {
      frame.scalars[index] = member;
    }
  }
}
