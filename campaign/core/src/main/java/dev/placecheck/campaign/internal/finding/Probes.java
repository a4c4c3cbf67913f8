package dev.placecheck.campaign.internal.finding;

import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What cases near a minimal one showed. Release 1.0 stored none.
 *
 * @param kin a digest of what each is like, for the minimal case and those near it that fail alike
 * @param ordinary a more ordinary case that fails alike, or null
 */
public record Probes(Set<String> kin, @Nullable Diagnosis ordinary) {
  public static final Probes NONE = new Probes(Set.of(), null);

  public Probes {
    kin = Collections.unmodifiableSet(new TreeSet<>(kin));
  }
}
