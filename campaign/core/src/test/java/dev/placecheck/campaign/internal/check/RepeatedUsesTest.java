package dev.placecheck.campaign.internal.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.campaign.internal.Campaigns;
import dev.placecheck.fuzzer.internal.FuzzSettings;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.Space;
import dev.placecheck.fuzzer.internal.generate.Generator;
import dev.placecheck.model.Label;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Support;
import dev.placecheck.model.internal.Step;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.scheduler.Mode;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.testng.annotations.Test;

/** Several uses of one constraint, and the allocations that they lead to. */
public class RepeatedUsesTest {
  private static List<Sample> generated(Space space, String name) {
    Generator generator = Generator.repeating(space, name, FuzzSettings.defaults(), 1);
    return IntStream.range(0, 8)
        .mapToObj(generator::block)
        .flatMap(block -> block.samples().stream())
        .toList();
  }

  @Test
  public void someCasesOfBothVerdictsRepeatTheConstraint() {
    assertThat(generated(Campaigns.PINNED.space(), "spread"))
        .filteredOn(sample -> sample.trial().uses().size() > 1)
        .hasSizeBetween(20, 40)
        .extracting(Sample::holds)
        .contains(true, false);
  }

  @Test
  public void someVmsGrowTogetherOnceOthersHaveMadeRoom() {
    assertThat(generated(Campaigns.PINNED.space(), "preserve"))
        .filteredOn(sample -> sample.holds() && sample.trial().uses().size() > 1)
        .map(Sample::trial)
        .filteredOn(
            trial -> {
              List<Step> atOnce =
                  trial.schedule().steps().stream()
                      .map(step -> step.isAllocation() ? step.during(0, 0) : step)
                      .toList();
              return !Campaigns.ORACLE
                  .judge(trial.with(trial.schedule().withSteps(atOnce)))
                  .holds();
            })
        .hasSizeGreaterThan(3);
  }

  @Test
  public void onlyASchedulerThatOptsInGetsPostCopy() {
    Examiner older = Campaigns.declaring(Map.of("sync", Support.of(Restriction.CONTINUOUS)));
    assertThat(generated(older.space(), "sync")).noneMatch(RepeatedUsesTest::hasAttributes);
    assertThat(generated(Campaigns.PINNED.space(), "sync"))
        .anyMatch(RepeatedUsesTest::hasAttributes);
  }

  private static boolean hasAttributes(Sample sample) {
    return sample.trial().schedule().vms().stream().anyMatch(vm -> !vm.attributes().isEmpty());
  }

  @Test
  public void aFreeSchedulerIsAskedWheneverTheWitnessAllocates() {
    Trial twoPreserves =
        Campaigns.trial(
            """
        'nodes':[{'id':'N1','state':'online','capacity':{'cpu':4}},{'id':'N2','state':'online','capacity':{'cpu':4}}],
        'vms':[{'id':'A','state':'running','host':'N1','demand':{'cpu':2}},
               {'id':'B','state':'running','host':'N1','demand':{'cpu':2}}],
        'plan':[{'action':'migrate','vm':'A','to':'N2','start':0,'end':1},
                {'action':'allocate','vm':'A','resource':'cpu','amount':3,'start':1,'end':1},
                {'action':'allocate','vm':'B','resource':'cpu','amount':3,'start':1,'end':1}],
        'constraints':[{'name':'preserve','args':['A','cpu',3],'restriction':'discrete'},
                       {'name':'preserve','args':['B','cpu',3],'restriction':'discrete'}]""");
    Examiner free = Campaigns.examiner(Campaigns.BTRPLACE, Mode.FREE);
    assertThat(free.examine(free.judge(twoPreserves)).label()).isEqualTo(Label.SUCCESS);
  }
}
