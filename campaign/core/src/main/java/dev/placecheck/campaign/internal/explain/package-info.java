/**
 * Explanations as data, for the terminal, HTML and JSON to render. Not part of the supported API.
 */
@NullMarked
package dev.placecheck.campaign.internal.explain;

import org.jspecify.annotations.NullMarked;
