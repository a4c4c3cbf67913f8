package dev.placecheck.scheduler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.placecheck.model.Case;
import dev.placecheck.scheduler.internal.mapping.Mapping;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;

/**
 * An adapter's own mapping file, with the user's from the option {@code mapping} over it.
 * Immutable.
 */
public final class AttributeMapping {
  private final Mapping all;

  /**
   * Reads both.
   *
   * @param adapter a class with {@code mapping.yaml} beside it
   * @param targets a regular expression for all that the scheduler takes, each as the owner
   *     followed by the pointer, such as {@code nodes/attributes/[^/]+}
   * @param advice a sentence that names those targets
   * @throws dev.placecheck.model.BadInputException at the place of a mistake
   */
  public AttributeMapping(
      SchedulerSettings settings, Class<?> adapter, String targets, String advice) {
    String file = settings.options().get(Mapping.OPTION);
    try (InputStream in = requireNonNull(adapter.getResourceAsStream("mapping.yaml"))) {
      all =
          Mapping.parse("mapping.yaml", new String(in.readAllBytes(), UTF_8))
              .plus(file == null ? Mapping.NONE : Mapping.read(Path.of(file)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    all.targets()
        .forEach(
            (path, target) -> {
              String place =
                  path.substring(0, path.indexOf('.')) + "/" + String.join("/", target.pointer());
              if (!place.matches(targets)) {
                throw target.source().error("the scheduler has no such target\n" + advice);
              }
            });
  }

  /** Returns the names of the rules that the files add to the dialect. */
  public Set<String> rules() {
    return Set.copyOf(all.rules().keySet());
  }

  /**
   * Returns the paths of the attributes, for {@link
   * dev.placecheck.model.Dialect.Builder#attributes}.
   */
  public Set<String> attributes() {
    return Set.copyOf(all.attributes());
  }

  /**
   * Returns the case with the scheduler's objects in place of the attributes of its nodes, VMs and
   * cluster.
   */
  public Case applyTo(Case asked) {
    return asked
        .withCluster(
            asked.nodes().stream()
                .map(node -> node.withAttributes(write("nodes", node.attributes())))
                .toList(),
            asked.vms().stream()
                .map(vm -> vm.withAttributes(write("vms", vm.attributes())))
                .toList())
        .withAttributes(write("cluster", asked.attributes()));
  }

  private Map<String, Object> write(String owner, Map<String, Object> attributes) {
    return all.write(owner, attributes, path -> false);
  }
}
