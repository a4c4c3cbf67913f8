/** What TestNG must be able to load by name. */
@NullMarked
package dev.placecheck.testng.internal;

import org.jspecify.annotations.NullMarked;
