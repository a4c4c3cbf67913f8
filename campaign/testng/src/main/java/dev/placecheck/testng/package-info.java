/** Runs campaigns as TestNG tests; start at {@link dev.placecheck.testng.CstrTest}. */
@NullMarked
package dev.placecheck.testng;

import org.jspecify.annotations.NullMarked;
