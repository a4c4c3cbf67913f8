/** Describes specs and dialects, and compares two descriptions. Not part of the supported API. */
@NullMarked
package dev.placecheck.campaign.internal.manifest;

import org.jspecify.annotations.NullMarked;
