package dev.placecheck.campaign.internal.job;

import dev.placecheck.isolation.internal.ClassPaths;
import dev.placecheck.lang.internal.SpecFiles;
import dev.placecheck.oracle.internal.Functions;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.specs.internal.Catalogue;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * What a user adds to the catalogue.
 *
 * @param paths spec files and folders
 * @param functions packages with spec functions
 * @param classpath where those packages are, if not beside placecheck
 */
public record SpecChoice(List<String> paths, List<String> functions, List<String> classpath) {
  public static final SpecChoice CATALOGUE = new SpecChoice(List.of(), List.of(), List.of());

  public Oracle oracle() {
    return Catalogue.oracle(
        loadFunctions(),
        paths.stream().flatMap(path -> SpecFiles.read(Path.of(path)).stream()).distinct().toList());
  }

  public Functions loadFunctions() {
    return functions.isEmpty()
        ? Functions.builtIn()
        : Functions.including(
            functions,
            ClassPaths.loader(
                ClassPaths.ofUser(classpathEntries()),
                Thread.currentThread().getContextClassLoader()));
  }

  public List<Path> classpathEntries() {
    return classpath.stream().map(Path::of).toList();
  }

  /** Returns the command line's words for it. */
  public List<String> flags() {
    List<String> flags = new ArrayList<>();
    if (!classpath.isEmpty()) {
      flags.addAll(List.of("--classpath", String.join(File.pathSeparator, classpath)));
    }
    paths.forEach(path -> flags.addAll(List.of("--specs", path)));
    functions.forEach(name -> flags.addAll(List.of("--functions", name)));
    return flags;
  }
}
