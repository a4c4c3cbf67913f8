package dev.placecheck.campaign.internal.run;

/** Why a campaign tested too little for a clean result to mean something. */
public enum Doubt {
  INTERRUPTED,
  NO_TEST,
  NO_CASE_FITS,
  NO_TIME,
  NO_BLOCK_FOR_THE_SHARD,
  RAN_OUT_OF_CASES,
  UNANSWERED,
  ALL_HELD,
  ALL_VIOLATED,
  NOTHING_PLACED,
  NOTHING_EVICTED
}
