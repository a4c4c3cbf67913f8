package dev.placecheck.scheduler.kubernetes.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.placecheck.scheduler.Answer;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.testng.annotations.Test;

public class MessagesTest {
  private static final Map<String, JsonNode> NODE =
      Map.of("N", NodesAndPods.node(Json.object(), "node"));

  @Test
  public void aRefusalSaysNothingOfOtherCases() {
    String message =
        "0/53 nodes are available: 1 Insufficient cpu, 2 node(s) had untolerated taint {gpu: a}, 40 node(s) didn't match Pod's node affinity/selector, 12 node(s) were unschedulable.";
    assertThat(new Attempt(Set.of("other"), "Unschedulable", message).about(NODE))
        .isEqualTo(new Answer.Allowed(Set.of(), Map.of("N", "Insufficient cpu")));
  }

  @Test
  public void anErrorOfTheSchedulerIsACrashEvenIfTheNodeWasFeasible() {
    assertThat(new Attempt(Set.of("node"), "SchedulerError", "why").about(NODE))
        .isEqualTo(new Answer.Crashed("SchedulerError", "why", List.of()));
  }

  @Test
  public void aPanicIsKnownByWhereItBegan() {
    String log =
        """
        I0101 00:00:00.000000 1 server.go:1] "Starting"
        panic: runtime error: index out of range [1] with length 1 [recovered]

        goroutine 7 [running]:
        k8s.io/apimachinery/pkg/util/runtime.handleCrash({0x1, 0x2}, {0x0, 0x0})
        \t/build/runtime/runtime.go:89 +0xe7
        panic({0x20?, 0xc0?})
        \t/go/src/runtime/panic.go:792 +0x132
        example.org/plugins/racks.(*Racks).Filter(0xc0, {0x1, 0x2})
        \t/build/racks/racks.go:41 +0x1d

        goroutine 8 [select]:
        main.idle()
        \t/build/main.go:3 +0x1
        """;
    Answer.Crashed crash = GoPanic.in(log).orElseThrow();
    assertThat(crash.message()).contains("index out of range");
    assertThat(crash.frames()).containsExactly("racks.(*Racks).Filter(racks.go:41)");
    assertThat(GoPanic.in("Killed")).isEmpty();
  }

  @Test
  public void aRefusalNamesItsPlugins() {
    assertThat(FilterPlugins.behind("Insufficient cpu, node(s) had untolerated taint {gpu: a}"))
        .containsExactly("NodeResourcesFit", "TaintToleration");
    assertThat(FilterPlugins.behind("node(s) didn't match Pod's node affinity/selector"))
        .containsExactly("NodeAffinity");
    assertThat(FilterPlugins.behind("node(s) didn't satisfy existing pods anti-affinity rules"))
        .containsExactly("InterPodAffinity");
    assertThat(FilterPlugins.behind("an extender's own words")).isEmpty();
  }
}
