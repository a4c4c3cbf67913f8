package dev.placecheck.campaign.internal.run;

import dev.placecheck.scheduler.Mode;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What is needed to repeat a run.
 *
 * @param scheduler as the user named it
 * @param facts what the scheduler says of itself, such as its version
 * @param assumption the formula that every case was held to, or null
 */
public record RunInfo(
    String scheduler,
    Map<String, String> options,
    Map<String, String> facts,
    Mode mode,
    long seed,
    @Nullable String assumption) {}
