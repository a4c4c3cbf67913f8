package dev.placecheck.scheduler.kubernetes.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import org.testng.annotations.Test;

public class OperationTest {
  private static ObjectNode json(String text) throws IOException {
    return (ObjectNode) Json.MAPPER.readTree(text.replace('\'', '"'));
  }

  @Test
  public void aMapThatIsGoneKeepsWhatTheServerAdded() throws IOException {
    List<Operation> calls =
        Operation.between(
            List.of(
                json(
                    "{'kind': 'Node', 'metadata': {'name': 'n', 'labels': {'zone': 'a'}}, 'status': {'allocatable': {'cpu': '1'}}}")),
            List.of(
                json(
                    "{'kind': 'Node', 'metadata': {'name': 'n'}, 'status': {'allocatable': {'cpu': '2'}}}")));
    assertThat(calls).extracting(Operation::part).containsExactly("", "status");
    assertThat(
            calls
                .get(0)
                .patched(json("{'metadata': {'labels': {'zone': 'a', 'own': 'b'}}}"))
                .toString())
        .isEqualTo("{\"metadata\":{\"labels\":{\"own\":\"b\"}}}");
  }

  @Test
  public void aBindingIsNoChangeOfOurs() throws IOException {
    assertThat(
            Operation.between(
                List.of(json("{'kind': 'Pod', 'metadata': {'name': 'p'}, 'spec': {}}")),
                List.of(
                    json("{'kind': 'Pod', 'metadata': {'name': 'p'}, 'spec': {'nodeName': 'n'}}"))))
        .isEmpty();
  }

  @Test
  public void aPodThatBacksOffIsNotParked() {
    assertThat(
            QueueSignals.in(
                """
            # TYPE scheduler_pending_pods gauge
            scheduler_pending_pods{queue="active"} 0
            scheduler_pending_pods{queue="backoff"} 1
            scheduler_pending_pods{queue="gated"} 2
            scheduler_pending_pods{queue="unschedulable"} 3
            scheduler_event_handling_duration_seconds_count{event="NodeAdd"} 1.2e+06
            scheduler_event_handling_duration_seconds_count{event="UnschedulablePodAdd"} 7
            """))
        .isEqualTo(new QueueSignals(1, 5, 1_200_000, 7));
  }
}
