/** Helps to write specs in an editor, through the Language Server Protocol. */
@NullMarked
package dev.placecheck.lsp.internal;

import org.jspecify.annotations.NullMarked;
