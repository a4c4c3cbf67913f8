/** The command line. Its commands and flags are supported; its classes are not. */
@NullMarked
package dev.placecheck.cli.internal;

import org.jspecify.annotations.NullMarked;
