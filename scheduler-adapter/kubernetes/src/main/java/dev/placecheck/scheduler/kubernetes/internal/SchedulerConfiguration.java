package dev.placecheck.scheduler.kubernetes.internal;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.placecheck.model.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.error.YAMLException;

/** The user's KubeSchedulerConfiguration, or the default one, and what must change in it. */
final class SchedulerConfiguration {
  private static final String KIND = "KubeSchedulerConfiguration";
  private static final String DEFAULT_PROFILE = "default-scheduler";
  private static final int MAX_BYTES = 1 << 20;

  /** Each may double the size of the copy. */
  private static final int MAX_ALIASES = 16;

  private static final int NO_RATE_LIMIT = 100_000;
  private static final int NO_RETRY_SECONDS = 3600;
  private static final int SHORTEST_BACK_OFF_SECONDS = 1;

  private final ObjectNode original;
  private final String profile;

  private SchedulerConfiguration(ObjectNode original, @Nullable String askedProfile) {
    this.original = original;
    if (original.path("profiles").isEmpty()) {
      original.putArray("profiles").addObject();
    }
    List<String> names = new ArrayList<>();
    for (JsonNode each : original.path("profiles")) {
      String name = each.path("schedulerName").asText(DEFAULT_PROFILE);
      ((ObjectNode) each).put("schedulerName", name);
      names.add(name);
    }
    profile = askedProfile == null ? names.get(0) : askedProfile;
    if (!names.contains(profile)) {
      throw new BadInputException(
          "the scheduler's configuration has no profile '%s'\nIt has: %s."
              .formatted(profile, String.join(", ", names)));
    }
  }

  static SchedulerConfiguration of(@Nullable String file, @Nullable String profile) {
    return new SchedulerConfiguration(
        file == null
            ? Json.object().put("apiVersion", "kubescheduler.config.k8s.io/v1").put("kind", KIND)
            : checked(read(file), file),
        profile);
  }

  private static JsonNode read(String file) {
    try (InputStream in = Files.newInputStream(Path.of(file))) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new BadInputException(
            file + " is larger than 1 MiB\nCheck that it is the right file.");
      }
      // SnakeYAML itself, since Jackson's module takes an alias for a plain string.
      LoaderOptions options = new LoaderOptions();
      options.setAllowDuplicateKeys(false);
      options.setMaxAliasesForCollections(MAX_ALIASES);
      Object document =
          new Yaml(new SafeConstructor(options)).load(new ByteArrayInputStream(bytes));
      return Json.MAPPER.readTree(Json.MAPPER.writeValueAsBytes(document));
    } catch (YAMLException | JacksonException e) {
      throw new BadInputException(
          file + " is not one valid YAML document\n" + String.valueOf(e.getMessage()).strip(), e);
    } catch (IOException e) {
      throw new BadInputException(
          "scheduler option 'config' is '"
              + file
              + "', which cannot be read\n"
              + "Give the path of a "
              + KIND
              + " file.",
          e);
    }
  }

  private static ObjectNode checked(JsonNode root, String file) {
    if (!root.path("kind").asText().equals(KIND)) {
      throw new BadInputException(
          file
              + " does not have 'kind: "
              + KIND
              + "'\n"
              + "Give the file that you pass to kube-scheduler's --config.");
    }
    for (String key : List.of("profiles", "extenders")) {
      JsonNode list = root.path(key);
      if (root.hasNonNull(key)
          && !(list.isArray() && list.valueStream().allMatch(JsonNode::isObject))) {
        throw new BadInputException(
            file + ": '" + key + "' is not a list of mappings\nStart each entry with '- '.");
      }
    }
    for (JsonNode profile : root.path("profiles")) {
      if (profile.hasNonNull("plugins") && !profile.path("plugins").isObject()) {
        throw new BadInputException(
            file
                + ": 'plugins' is not a mapping\nList plugins under an extension point, such as 'filter'.");
      }
    }
    for (JsonNode extender : root.path("extenders")) {
      String url = extender.path("urlPrefix").asText();
      if (!url.matches("https?://127\\.0\\.0\\.1(:\\d+)?(/.*)?")) {
        throw new BadInputException(
            file
                + " has an extender at '"
                + url
                + "'\n"
                + "The test cluster sends to 127.0.0.1 only: run the extender there, or remove it.");
      }
    }
    return (ObjectNode) root;
  }

  /** Returns the scheduler name that probes ask for. */
  String profile() {
    return profile;
  }

  boolean hasExtenders() {
    return !original.path("extenders").isEmpty();
  }

  /** Returns the configuration for one cluster. JSON is YAML too. */
  ObjectNode adapted(Path kubeconfig, String extenderUrl, boolean living) {
    ObjectNode root = original.deepCopy();
    root.putObject("clientConnection")
        .put("kubeconfig", kubeconfig.toString())
        .put("qps", NO_RATE_LIMIT)
        .put("burst", NO_RATE_LIMIT);
    root.putObject("leaderElection").put("leaderElect", false);
    int backOff = living ? SHORTEST_BACK_OFF_SECONDS : NO_RETRY_SECONDS;
    root.put("percentageOfNodesToScore", 100)
        .put("podInitialBackoffSeconds", backOff)
        .put("podMaxBackoffSeconds", backOff)
        .put("enableProfiling", false);
    ArrayNode profiles = root.withArrayProperty("profiles");
    if (!living) {
      profiles.add(CanaryProfile.beside(profiles.path(0)));
    }
    for (JsonNode each : profiles) {
      ((ObjectNode) each).remove("percentageOfNodesToScore");
      if (!living) {
        // Preemption would make room by deleting a case's own VMs.
        each.withObjectProperty("plugins")
            .putObject("postFilter")
            .putArray("disabled")
            .addObject()
            .put("name", "*");
      }
    }
    root.withArrayProperty("extenders")
        .addObject()
        .put("urlPrefix", extenderUrl)
        .put("filterVerb", "filter")
        .put("nodeCacheCapable", true)
        .put("httpTimeout", "60s");
    return root;
  }
}
