package dev.placecheck.fuzzer.internal.generate;

import dev.placecheck.fuzzer.internal.edit.ValueEditor;
import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.oracle.internal.Use;
import org.jspecify.annotations.Nullable;

/** A formula of a use; for an attribute's {@code requires}, with the root that it is on. */
record Condition(Use use, Expr formula, ValueEditor.@Nullable Root root) {}
