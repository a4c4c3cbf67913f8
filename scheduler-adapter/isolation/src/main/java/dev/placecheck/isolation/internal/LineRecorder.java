package dev.placecheck.isolation.internal;

import dev.placecheck.model.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jacoco.agent.rt.RT;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.CoverageBuilder;
import org.jacoco.core.analysis.ICounter;
import org.jacoco.core.analysis.ISourceFileCoverage;
import org.jacoco.core.tools.ExecFileLoader;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InnerClassNode;

/** Adds up the execution data of JaCoCo's agents, and turns it into line numbers. Thread-safe. */
final class LineRecorder {
  private final ExecFileLoader executed = new ExecFileLoader();

  /** For each measured class, its class file and those nested in it, loaded or not. */
  private final Map<String, Collection<byte[]>> classFiles = new HashMap<>();

  LineRecorder(List<Path> classpath, Set<String> classes) {
    try (URLClassLoader loader = ClassPaths.loader(classpath, null)) {
      for (String name : classes) {
        Map<String, byte[]> family = new HashMap<>();
        collect(loader, name.replace('.', '/'), family);
        classFiles.put(name, family.values());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    classes.forEach(
        this::linesOf); // Refuses a class without line numbers before the run, not after.
  }

  private static void collect(ClassLoader loader, String name, Map<String, byte[]> family)
      throws IOException {
    byte[] bytes;
    try (InputStream file = loader.getResourceAsStream(name + ".class")) {
      if (file == null) {
        throw new BadInputException(
            "class "
                + name.replace('/', '.')
                + " is not on the scheduler's class path\nCorrect the adapter's implementationClasses.");
      }
      bytes = file.readAllBytes();
    }
    family.put(name, bytes);
    ClassNode node = new ClassNode();
    new ClassReader(bytes).accept(node, ClassReader.SKIP_CODE);
    for (InnerClassNode nested : node.innerClasses) {
      if (nested.name.startsWith(name + "$") && !family.containsKey(nested.name)) {
        collect(loader, nested.name, family);
      }
    }
  }

  /** Returns the JVM option that measures these classes, with no file or port. */
  String agentOption() {
    return classFiles.keySet().stream()
        .map(name -> name + ":" + name + "$*")
        .collect(
            Collectors.joining(
                ":",
                "-javaagent:" + ClassPaths.locationOf(RT.class) + "=output=none,includes=",
                ""));
  }

  synchronized void add(byte[] executionData) {
    try {
      executed.load(new ByteArrayInputStream(executionData));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  synchronized ClassCoverage linesOf(String name) {
    ISourceFileCoverage source = analyse(name);
    List<Integer> reached = new ArrayList<>();
    List<Integer> missed = new ArrayList<>();
    for (int line = source.getFirstLine(); line <= source.getLastLine(); line++) {
      int status = source.getLine(line).getStatus();
      if (status != ICounter.EMPTY) {
        (status == ICounter.NOT_COVERED ? missed : reached).add(line);
      }
    }
    return new ClassCoverage(name, source.getName(), reached, missed);
  }

  private ISourceFileCoverage analyse(String name) {
    CoverageBuilder coverage = new CoverageBuilder();
    Analyzer analyzer = new Analyzer(executed.getExecutionDataStore(), coverage);
    try {
      for (byte[] classFile : Objects.requireNonNull(classFiles.get(name))) {
        analyzer.analyzeClass(classFile, name);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return coverage.getSourceFiles().stream()
        .filter(source -> source.getLineCounter().getTotalCount() > 0)
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "class "
                        + name
                        + " has no line numbers\nCompile it with -g to measure its coverage."));
  }
}
