package dev.placecheck.model.internal;

import dev.placecheck.model.Case;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A case with what its file says about it.
 *
 * @param value the case
 * @param expect what makes it a regression test; never influences a verdict
 * @param note free text
 * @param run how to replay a finding: the scheduler, the mode and their options
 * @param origin how messages name it: the file, and the line if the file holds several
 */
public record StoredCase(
    Case value,
    @Nullable Expectation expect,
    @Nullable String note,
    Map<String, String> run,
    String origin) {
  public StoredCase {
    run = Map.copyOf(run);
  }
}
