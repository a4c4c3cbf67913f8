package dev.placecheck.oracle.internal;

import static java.util.Objects.requireNonNull;

import dev.placecheck.lang.internal.tree.FunctionSignature;
import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.model.BadInputException;
import dev.placecheck.oracle.ClusterView;
import java.lang.invoke.MethodHandle;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The Java functions that specs may call: the built-in ones and those of the user's packages. */
public final class Functions {
  /** The first holds those of release 1.0; the functions of the others yield to a user's own. */
  static final List<Class<?>> BUILT_IN = List.of(BuiltInFunctions.class, TextFunctions.class);

  private final Map<FunctionSignature, Method> methods = new LinkedHashMap<>();

  /** Filled on demand, since most commands never ask and annotations are slow to parse. */
  private final Map<FunctionSignature, Optional<DeclaredReads>> reads = new ConcurrentHashMap<>();

  private final Map<Method, MethodHandle> handles = new ConcurrentHashMap<>();

  private Functions() {
    // Read directly: a scan of the class path would double the start-up time of a small command.
    addAll(
        BUILT_IN.stream()
            .flatMap(type -> Arrays.stream(type.getDeclaredMethods()))
            .filter(method -> Modifier.isPublic(method.getModifiers()))
            .toList());
  }

  public static Functions builtIn() {
    return new Functions();
  }

  /** Adds the annotated methods of those packages and their subpackages to the built-in ones. */
  public static Functions including(List<String> packages, ClassLoader loader) {
    return of(packages.isEmpty() ? List.of() : FunctionScanner.scan(packages, loader));
  }

  static Functions of(Collection<Method> own) {
    Functions functions = new Functions();
    functions.addAll(own);
    return functions;
  }

  public List<FunctionSignature> signatures() {
    return List.copyOf(methods.keySet());
  }

  public boolean areAllBuiltIn() {
    return methods.values().stream()
        .allMatch(method -> BUILT_IN.contains(method.getDeclaringClass()));
  }

  Method method(FunctionSignature signature) {
    return requireNonNull(methods.get(signature));
  }

  MethodHandle handle(Method method) {
    return handles.computeIfAbsent(method, BoundFunction::handleOf);
  }

  Optional<DeclaredReads> readsOf(FunctionSignature signature) {
    return reads.computeIfAbsent(
        signature,
        key ->
            Optional.ofNullable(method(key).getAnnotation(Reads.class))
                .map(declared -> new DeclaredReads(List.of(declared.value()), declared.bound())));
  }

  static boolean takesView(Method method) {
    return method.getParameterCount() > 0
        && method.getParameterTypes()[0].equals(ClusterView.class);
  }

  private void addAll(Collection<Method> found) {
    List<Method> ordered = new ArrayList<>(found);
    ordered.sort(Comparator.comparing(Method::toString));
    for (Method method : ordered) {
      FunctionSignature signature = signatureOf(method);
      methods.forEach(
          (other, earlier) -> {
            if (other.yields() == signature.yields()
                && other.name().equals(signature.name())
                && other.parameters().equals(signature.parameters())) {
              throw new BadInputException(
                  name(method)
                      + " has the name and parameters of "
                      + name(earlier)
                      + "\nRename it.");
            }
          });
      methods.put(signature, method);
    }
  }

  private static FunctionSignature signatureOf(Method method) {
    int modifiers = method.getModifiers();
    if (!Modifier.isStatic(modifiers)
        || !Modifier.isPublic(modifiers)
        || !Modifier.isPublic(method.getDeclaringClass().getModifiers())) {
      throw new BadInputException(
          name(method) + " cannot be called\nMake it a public static method of a public class.");
    }
    List<Type> parameters = new ArrayList<>();
    java.lang.reflect.Type[] declared = method.getGenericParameterTypes();
    for (int i = takesView(method) ? 1 : 0; i < declared.length; i++) {
      parameters.add(typeOf(method, declared[i]));
    }
    return new FunctionSignature(
        method.getName(),
        List.copyOf(parameters),
        typeOf(method, method.getGenericReturnType()),
        BUILT_IN.indexOf(method.getDeclaringClass()) > 0);
  }

  private static Type typeOf(Method method, java.lang.reflect.Type java) {
    return JavaValues.typeOf(java)
        .orElseThrow(
            () ->
                new BadInputException(
                    name(method)
                        + " uses the type "
                        + java.getTypeName()
                        + ", which specs do not have\nUse boolean, long, String, VmRef, NodeRef, ResourceRef, ActionRef, VmState, NodeState, ActionKind,"
                        + " a public record, or a Set, List, Optional or Map by String of these. A ClusterView comes first."));
  }

  private static String name(Method method) {
    return "the function " + method.getDeclaringClass().getName() + "." + method.getName();
  }
}
