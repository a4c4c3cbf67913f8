/** Clusters, plans and constraints as values: what a test case is made of. */
@NullMarked
package dev.placecheck.model;

import org.jspecify.annotations.NullMarked;
