package dev.placecheck.model.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Case;
import dev.placecheck.model.Node;
import dev.placecheck.model.NodeState;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.testng.annotations.Test;

public class LargeClustersTest {
  @Test
  public void aSetKeepsOneFormAsItCrossesTheEndOfAWord() {
    Random random = new Random(1);
    IndexSet set = IndexSet.EMPTY;
    Set<Long> plain = new TreeSet<>();
    for (int i = 0; i < 5_000; i++) {
      long value = new long[] {-1, 0, 5, 63, 64, 900}[random.nextInt(6)];
      boolean adds = random.nextBoolean();
      set =
          adds ? set.with(value) : i % 2 == 0 ? set.without(value) : set.minus(IndexSet.of(value));
      if (adds) {
        plain.add(value);
      } else {
        plain.remove(value);
      }
      long[] members = plain.stream().mapToLong(each -> each).toArray();
      assertThat(set.toArray()).isEqualTo(members);
      assertThat(set).isEqualTo(IndexSet.of(members, members.length));
    }
  }

  @Test
  public void manyActionsOnFewTicksHappenInOrder() {
    int count = 200;
    Random random = new Random(1);
    List<Action> boots =
        IntStream.range(0, count)
            .mapToObj(
                i -> {
                  int start = random.nextInt(4);
                  return Action.of(
                      ActionKind.BOOT_NODE, "N" + i, start, start + 1 + random.nextInt(3));
                })
            .toList();
    Case plan =
        new Case(
            IntStream.range(0, count)
                .mapToObj(i -> new Node("N" + i, NodeState.OFFLINE, Map.of()))
                .toList(),
            List.of(),
            boots,
            List.of());
    Simulation simulation =
        Simulation.until(new Indexer(plan, List.of()).schedule(), Simulation.INITIAL);
    for (long tick = 0; simulation.advance(); tick++) {
      assertThat(simulation.tick()).isEqualTo(tick);
      for (int i = 0; i < count; i++) {
        assertThat(simulation.state().nodeState(i))
            .isEqualTo(
                tick < boots.get(i).start()
                    ? NodeState.OFFLINE
                    : tick < boots.get(i).end() ? NodeState.BOOTING : NodeState.ONLINE);
      }
    }
    assertThat(simulation.tick()).isEqualTo(6);
  }
}
