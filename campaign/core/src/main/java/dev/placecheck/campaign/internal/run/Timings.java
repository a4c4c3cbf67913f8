package dev.placecheck.campaign.internal.run;

/**
 * Where a campaign's time went, in nanoseconds summed over threads. Shrinking includes its own
 * questions to the scheduler.
 */
public record Timings(long generation, long oracle, long scheduler, long shrinking) {
  public static final Timings ZERO = new Timings(0, 0, 0, 0);

  public Timings plus(Timings other) {
    return new Timings(
        generation + other.generation,
        oracle + other.oracle,
        scheduler + other.scheduler,
        shrinking + other.shrinking);
  }

  public double seconds() {
    return (generation + oracle + scheduler + shrinking) / 1e9;
  }
}
