package dev.placecheck.oracle.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.lang.internal.tree.FunctionSignature;
import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.model.VmState;
import dev.placecheck.oracle.ClusterView;
import dev.placecheck.oracle.NodeRef;
import dev.placecheck.oracle.ResourceRef;
import dev.placecheck.oracle.VmRef;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Holds each built-in function to its declaration, which is all that the engine goes by. */
public class DeclaredReadsTest {
  private static final Functions FUNCTIONS = Functions.builtIn();
  private static final int CASES = 200;

  @DataProvider
  Object[] functions() {
    // Those on strings get no view, so they can read nothing.
    return FUNCTIONS.signatures().stream()
        .filter(function -> !function.parameters().contains(Type.Scalar.STRING))
        .toArray();
  }

  @Test(dataProvider = "functions")
  public void readsWhatItDeclaresAndKeepsItsBound(FunctionSignature function) throws Exception {
    DeclaredReads declared = FUNCTIONS.readsOf(function).orElseThrow();
    Oracle oracle = Oracles.of("main" + RandomSpecs.PARAMETERS + " ::= true");
    Random random = new Random(1);
    Set<Facet> observed = EnumSet.noneOf(Facet.class);
    for (int i = 0; i < CASES; i++) {
      Evaluation evaluation =
          new Evaluation(oracle.bind(new RandomCases(random, 5, 3).next("main"), "case"));
      if (evaluation.schedule.steps().isEmpty()) {
        continue;
      }
      ClusterView view = evaluation.viewAt(random.nextInt(5));
      List<Object> arguments = new ArrayList<>(List.of(noting(observed, view)));
      function.parameters().forEach(type -> arguments.add(draw(type, evaluation, random)));
      try {
        Object result = FUNCTIONS.method(function).invoke(null, arguments.toArray());
        assertBound(declared, view, arguments, result);
      } catch (InvocationTargetException refusal) {
        assertThat(refusal).hasCauseInstanceOf(IllegalArgumentException.class);
      }
    }
    assertThat(observed).containsExactlyInAnyOrderElementsOf(declared.facets());
  }

  @Test
  public void aUsersFunctionDeclaresNothing() {
    Functions all =
        Functions.including(
            List.of("dev.placecheck.oracle.samples.good"), getClass().getClassLoader());
    assertThat(all.signatures())
        .filteredOn(function -> !FUNCTIONS.signatures().contains(function))
        .isNotEmpty()
        .allMatch(function -> all.readsOf(function).isEmpty());
  }

  /** Elsewhere the same words are keys of JSON files, in code that never sees a formula. */
  @Test
  public void noCodeThatSeesFormulasSpellsTheNameOfOne() throws IOException {
    List<String> spelt = new ArrayList<>();
    for (Path file : sources()) {
      String code = Files.readString(file);
      if (code.contains("dev.placecheck.lang.internal")
          || Stream.of("../oracle", "../fuzzer").anyMatch(file::startsWith)) {
        FUNCTIONS.signatures().stream()
            .filter(function -> code.contains('"' + function.name() + '"'))
            .forEach(function -> spelt.add(file.getFileName() + ": " + function.name()));
      }
    }
    // Those are a VM state and two types of the same names.
    assertThat(spelt)
        .containsOnly("Names.java: running", "TypeReader.java: actions", "Types.java: integer");
  }

  /** The start-up benchmark unpacks release 1.0 into its build folder. */
  private static List<Path> sources() throws IOException {
    PathMatcher source = FileSystems.getDefault().getPathMatcher("glob:**/src/main/**.java");
    try (Stream<Path> files = Files.walk(Path.of(".."))) {
      return files
          .filter(source::matches)
          .filter(file -> !file.startsWith("../benchmarks/target"))
          .toList();
    }
  }

  private static void assertBound(
      DeclaredReads declared, ClusterView view, List<Object> arguments, Object result) {
    if (declared.bound() == DeclaredReads.Bound.NONE) {
      return;
    }
    Stream<?> walk =
        arguments.get(1) instanceof Set<?> set ? set.stream() : Stream.of(arguments.get(1));
    for (Facet facet : declared.facets()) {
      walk = facet.isRelation() ? walk.flatMap(from -> related(view, facet, from).stream()) : walk;
    }
    Set<Object> reached = new HashSet<>(walk.toList());
    switch (declared.bound()) {
      case ALL_REACHED -> assertThat(result).isEqualTo(reached);
      case SOME_REACHED -> assertThat(reached).containsAll((Set<?>) result);
      default ->
          assertThat(result)
              .isEqualTo(
                  reached.stream()
                      .mapToLong(vm -> view.demand((VmRef) vm, (ResourceRef) arguments.get(2)))
                      .sum());
    }
  }

  private static Set<?> related(ClusterView view, Facet relation, Object from) {
    return switch (relation) {
      case HOSTS -> view.hosts((VmRef) from);
      case ACTIVE -> view.active((NodeRef) from);
      case HOSTED -> view.hosted((NodeRef) from);
      default -> throw new AssertionError(relation);
    };
  }

  private static Object draw(Type type, Evaluation evaluation, Random random) {
    if (type instanceof Type.SetOf set) {
      return new HashSet<>(
          Stream.generate(() -> draw(set.element(), evaluation, random)).limit(3).toList());
    }
    int count =
        type == Type.Scalar.ACTION
            ? evaluation.schedule.steps().size()
            : Trial.count(evaluation.schedule, (Type.Scalar) type);
    return JavaValues.toJava(type, random.nextInt(count), evaluation);
  }

  private static Object noting(Set<Facet> observed, ClusterView view) {
    return Proxy.newProxyInstance(
        ClusterView.class.getClassLoader(),
        new Class<?>[] {ClusterView.class},
        (proxy, method, arguments) -> {
          if (!method.getName().equals("id")) {
            observed.add(facetOf(method));
          }
          return method.invoke(view, arguments);
        });
  }

  private static Facet facetOf(Method read) {
    return switch (read.getName()) {
      case "state" -> read.getReturnType() == VmState.class ? Facet.VM_STATE : Facet.NODE_STATE;
      case "actions", "kind", "stopping" -> Facet.ACTIONS;
      case "before" -> Facet.ORDER;
      case "begin", "end" -> Facet.CLOCK;
      default -> Facet.valueOf(read.getName().toUpperCase(Locale.ROOT));
    };
  }
}
