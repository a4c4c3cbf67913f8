import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.pitest.classinfo.ClassName;
import org.pitest.classpath.ClassloaderByteArraySource;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.gregor.GregorMutater;
import org.pitest.mutationtest.engine.gregor.config.Mutator;

/**
 * Writes PIT's default mutants of a folder of classes, each as a class path entry of its own, and
 * lists them in mutants.tsv. It is run from source, so that the build needs no PIT.
 */
final class WriteMutants {
  private WriteMutants() {}

  public static void main(String[] args) throws IOException {
    Path classes = Path.of(args[0]);
    Path out = Path.of(args[1]);
    GregorMutater mutater =
        new GregorMutater(
            ClassloaderByteArraySource.fromContext(), method -> true, Mutator.newDefaults());
    List<String> rows = new ArrayList<>();
    try (Stream<Path> files = Files.walk(classes)) {
      for (Path file : files.map(classes::relativize).sorted().toList()) {
        if (!file.toString().endsWith(".class")) {
          continue;
        }
        ClassName name = ClassName.fromString(file.toString().replace(".class", ""));
        for (MutationDetails mutant : mutater.findMutations(name)) {
          // The compiler wrote these, and PIT's own runs leave them out too.
          if (List.of("toString", "hashCode", "equals").contains(mutant.getMethod())) {
            continue;
          }
          Path target = out.resolve(String.valueOf(rows.size())).resolve(file);
          Files.createDirectories(target.getParent());
          Files.write(target, mutater.getMutation(mutant.getId()).getBytes());
          rows.add(
              String.join(
                  "\t",
                  String.valueOf(rows.size()),
                  name.asJavaName(),
                  String.valueOf(mutant.getLineNumber()),
                  mutant.getDescription()));
        }
      }
    }
    Files.write(out.resolve("mutants.tsv"), rows);
  }
}
