package dev.placecheck.oracle.samples.clash;

import dev.placecheck.oracle.SpecFunction;
import dev.placecheck.oracle.VmRef;

public final class Clash {
  private Clash() {}

  @SpecFunction
  public static long host(VmRef vm) {
    return vm.index();
  }
}
