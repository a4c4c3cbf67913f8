package dev.placecheck.testng;

import dev.placecheck.model.Case;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.Event;
import dev.placecheck.model.EventKind;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.ScenarioSupport;
import dev.placecheck.model.Support;
import dev.placecheck.model.Vm;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Decision;
import dev.placecheck.scheduler.LivingScheduler;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.SchedulerAdapter;
import dev.placecheck.scheduler.SchedulerSettings;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class ScenarioModeTest extends CstrTestBase {
  @CstrTest
  public void aSchedulerThatNeverPlacesIsCaught(TestCampaign c) {
    c.scheduler(new Idle()).mode(Mode.SCENARIO);
    c.fuzz().constraint("capacity").seed(1);
    c.limits().tests(50).failures(1);
    c.expectDefect();
  }

  /** It allows every node, and leaves every VM in its queue. */
  public static final class Idle implements SchedulerAdapter, Scheduler {
    @Override
    public String name() {
      return "idle";
    }

    @Override
    public Scheduler open(SchedulerSettings settings) {
      return this;
    }

    @Override
    public Set<Mode> modes() {
      return Set.of(Mode.SCENARIO);
    }

    @Override
    public Dialect dialect() {
      return Dialect.builder()
          .constraint("capacity", Support.of(Restriction.CONTINUOUS))
          .scenarios(
              new ScenarioSupport(
                  List.of(), null, Set.of(EventKind.SUBMIT, EventKind.REMOVE), Map.of()))
          .build();
    }

    @Override
    public Answer ask(Question question) {
      Set<String> nodes = new HashSet<>();
      return new LivingScheduler() {
        @Override
        public void start(Case cluster) {
          cluster.nodes().forEach(node -> nodes.add(node.id()));
        }

        @Override
        public List<Decision> apply(Event event, Case cluster) {
          return List.of();
        }

        @Override
        public Set<String> allowed(Vm vm) {
          return nodes;
        }
      }.play(question);
    }
  }
}
