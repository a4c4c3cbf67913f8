package dev.placecheck.campaign.internal.check;

import java.util.Set;

/** A scheduler that stands for the sides of a comparison. */
public interface Comparing {
  /** Returns the rules that one side declares discrete only, and another continuous only. */
  Set<String> unlikeRules();
}
