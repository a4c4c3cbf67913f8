package dev.placecheck.specs.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.placecheck.lang.internal.SpecSet;
import dev.placecheck.lang.internal.tree.FunctionSignature;
import dev.placecheck.lang.internal.tree.Source;
import dev.placecheck.oracle.internal.Functions;
import dev.placecheck.oracle.internal.Oracle;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/** The specs that come with placecheck. */
public final class Catalogue {
  private static final List<String> FILES =
      List.of(
          "core",
          "states",
          "placement",
          "counting",
          "scheduling",
          "network",
          "nova",
          "nova-filters",
          "nova-hardware",
          "nova-placement",
          "kubernetes",
          "kubernetes-nodes",
          "kubernetes-containers",
          "kubernetes-pods",
          "kubernetes-life",
          "pacemaker",
          "ganeti");

  /**
   * What release 1.0 had for the rules that have since gained an attribute. Its stored runs hash
   * these.
   */
  public static final Map<String, String> FORMER_FORMULAS =
      Map.of("sync", "!(a,b:migrations(vs))end(a)=end(b)");

  /** Nearly every command has only the built-in functions, and so shares one reading. */
  private static final class Plain {
    static final SpecSet SPECS = read(Functions.builtIn().signatures());
  }

  private Catalogue() {}

  /** Returns an oracle for the catalogue alone. */
  public static Oracle oracle() {
    return oracle(Functions.builtIn(), List.of());
  }

  /**
   * Returns an oracle for the catalogue and the user's specs, which may replace the catalogue's.
   */
  public static Oracle oracle(Functions functions, List<Source> userSpecs) {
    List<FunctionSignature> signatures = functions.signatures();
    SpecSet specs = functions.areAllBuiltIn() ? Plain.SPECS : read(signatures);
    return new Oracle(userSpecs.isEmpty() ? specs : specs.extendedWith(userSpecs), functions);
  }

  /** Starts to read it on another core, while the caller does something else. */
  public static void readAhead() {
    Thread reader = new Thread(Catalogue::oracle, "catalogue");
    reader.setDaemon(true);
    reader.start();
  }

  private static SpecSet read(List<FunctionSignature> functions) {
    return SpecSet.empty(functions).extendedWith(sources());
  }

  public static List<Source> sources() {
    return FILES.stream().map(Catalogue::source).toList();
  }

  private static Source source(String name) {
    try (InputStream in =
        requireNonNull(
            Catalogue.class.getResourceAsStream("/dev/placecheck/specs/" + name + ".spec"))) {
      return new Source("catalogue/" + name + ".spec", new String(in.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
