package dev.placecheck.scheduler.kubernetes.internal;

import static dev.placecheck.scheduler.kubernetes.internal.Fixtures.CONFIG_HEAD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.placecheck.model.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

public class OptionsTest {
  private static JsonNode adapted(String text) throws IOException {
    return SchedulerConfiguration.of(Fixtures.file(text).toString(), null)
        .adapted(Path.of("own"), "http://127.0.0.1:1", false);
  }

  @Test
  public void theUsersClusterIsReplacedAndTheirPluginsAreKept() throws IOException {
    JsonNode config =
        adapted(
            CONFIG_HEAD
                + """
                clientConnection: {kubeconfig: theirs}
                leaderElection: {leaderElect: true}
                extenders: [{urlPrefix: "http://127.0.0.1:2/theirs"}]
                profiles:
                  - schedulerName: first
                    percentageOfNodesToScore: 5
                    plugins: &shared
                      filter: {disabled: [{name: NodeAffinity}]}
                  - schedulerName: second
                    plugins: *shared
                """);

    assertThat(config.findValuesAsText("kubeconfig")).containsExactly("own");
    assertThat(config.findValuesAsText("leaderElect")).containsExactly("false");
    assertThat(config.findValuesAsText("percentageOfNodesToScore")).containsExactly("100");
    assertThat(config.findValuesAsText("urlPrefix"))
        .containsExactly("http://127.0.0.1:2/theirs", "http://127.0.0.1:1");
    assertThat(config.at("/profiles/1/plugins/filter/disabled/0/name").asText())
        .isEqualTo("NodeAffinity");
    assertThat(config.at("/profiles/2/plugins").has("filter")).isFalse();
  }

  @Test
  public void aFileSavedOnWindowsReadsTheSame() throws IOException {
    String text = CONFIG_HEAD + "\n# café\nprofiles:\n  - schedulerName: mine\n";
    assertThat(adapted("\uFEFF" + text.replace("\n", "\r\n")).toString())
        .isEqualTo(adapted(text).toString());
  }

  @DataProvider
  Object[][] badConfigurations() {
    return new Object[][] {
      {"", "does not have 'kind: KubeSchedulerConfiguration'"},
      {"kind: Config", "does not have 'kind: KubeSchedulerConfiguration'"},
      {CONFIG_HEAD + "profiles: [", "is not one valid YAML document"},
      {CONFIG_HEAD + "---\n" + CONFIG_HEAD, "is not one valid YAML document"},
      {CONFIG_HEAD + "a: " + "[".repeat(5000), "is not one valid YAML document"},
      {CONFIG_HEAD + "a: &a [*a]", "is not one valid YAML document"},
      {CONFIG_HEAD + "profiles: [mine]", "'profiles' is not a list of mappings"},
      {CONFIG_HEAD + "profiles: [{plugins: [a]}]", "'plugins' is not a mapping"},
      {CONFIG_HEAD + "extenders: [{urlPrefix: 'http://extender.invalid'}]", "127.0.0.1 only"},
      {CONFIG_HEAD + "#".repeat(1 << 20), "larger than 1 MiB"},
    };
  }

  @Test(dataProvider = "badConfigurations")
  public void aBadConfigurationIsExplained(String text, String message) {
    assertThatThrownBy(() -> adapted(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @DataProvider
  Object[][] badOptions() {
    return new Object[][] {
      {"kubeconfig", "unknown scheduler option 'kubeconfig'"},
      {"config", "'nowhere', which cannot be read"},
      {"binary", "'nowhere', which is not an executable file"},
      {"profile", "no profile 'nowhere'\nIt has: default-scheduler."},
    };
  }

  @Test(dataProvider = "badOptions")
  public void aBadOptionIsExplained(String option, String message) {
    assertThatThrownBy(() -> Fixtures.open(Map.of(option, "nowhere")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  public void aMissingVersionNamesTheCommandThatFetchesIt() throws IOException {
    Path empty = Fixtures.newFolder();
    assertThatThrownBy(() -> Programs.find(empty, null, null))
        .hasMessageEndingWith("placecheck fetch kubernetes");
    assertThatThrownBy(() -> Programs.find(empty, "v1.30.3", null))
        .hasMessageEndingWith("placecheck fetch kubernetes@1.30.3");
    assertThatThrownBy(() -> Programs.find(empty, "1.24.0", null))
        .hasMessageContaining("1.25.0 or later");
  }
}
