package dev.placecheck.oracle.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.model.internal.Simulation;
import java.util.List;
import org.testng.annotations.Test;

public class WitnessTest {
  @Test
  public void givesTheTimeTheVariablesAndTheFalsePart() {
    Oracle oracle =
        Oracles.of(
            "few(ns <: nodes, nb : int) ::= !(n : ns) nodeState(n) = online --> nb > 0 & card(active(n)) <= nb");
    Witness witness = explain(oracle, Oracles.trial(oracle, "FEW", "['N1', 'N2'], 1"));

    assertThat(witness.rule()).isEqualTo("continuous few({N1, N2}, 1)");
    assertThat(witness.tick()).isEqualTo(1);
    assertThat(witness.falsePart()).isEqualTo("card(active(n)) <= nb");
    assertThat(texts(witness.variables())).containsExactly("n = N2");
    assertThat(texts(witness.terms()))
        .containsExactly("card(active(n)) = 2", "active(n) = {VM1, VM2}", "nb = 1");
    assertThat(witness.vms().toArray()).containsExactly(0, 1);
    assertThat(witness.nodes().toArray()).containsExactly(1);
  }

  @Test
  public void followsCallsIntoOtherSpecs() {
    Witness witness =
        explain(
            "apart(a : vms, b : vms) ::= hosts(a) /\\ hosts(b) = {}\nall ::= !(v, w : vms) v /= w --> apart(v, w)");

    assertThat(witness.falsePart()).isEqualTo("hosts(a) /\\ hosts(b) = {}");
    assertThat(texts(witness.variables())).containsExactly("v = VM1", "w = VM2");
    assertThat(texts(witness.terms())).contains("hosts(a) = {N1, N2}", "hosts(b) = {N2}");
  }

  @Test
  public void showsEachTermInItsOwnState() {
    Witness witness = explain("still ::= !(v : vms) host(v) = ^host(v)");

    assertThat(witness.tick()).isEqualTo(3);
    assertThat(texts(witness.terms())).containsExactly("host(v) = N2", "^host(v) = N1");
  }

  @Test
  public void showsNoValueOfThePresentForAFormulaAboutTheEnd() {
    Witness witness = explain("r ::= !(v : vms) $(host(v) = ^host(v))");

    assertThat(texts(witness.variables())).containsExactly("v = VM1");
    assertThat(texts(witness.terms())).doesNotContain("host(v) = N1");
  }

  @Test
  public void showsOnlyTheDomainOfAFailedSearch() {
    Witness witness = explain("r ::= !(n : nodes) ?(v : hosted(n)) vmState(v) = ready");

    assertThat(texts(witness.terms())).containsExactly("hosted(n) = {VM1, VM3}");
  }

  @Test
  public void namesTheOffendingAction() {
    Witness witness = explain("early ::= !(v : vms) !(a : actions(v)) end(a) <= 4");

    assertThat(witness.tick()).isEqualTo(Simulation.INITIAL);
    assertThat(witness.steps().toArray()).containsExactly(1);
    assertThat(witness.variables().get(1).value()).contains("resume", "VM3");
    assertThat(texts(witness.terms())).containsExactly("end(a) = 5");
  }

  @Test
  public void leavesOutATermThatAGuardKeptFromFailing() {
    Witness witness =
        explain(
            "r ::= !(n : nodes) (limited(n, \"cpu\") & ^capa(n, \"cpu\") > 0) | card(active(n)) < 2");

    assertThat(texts(witness.terms()))
        .containsExactly("card(active(n)) = 2", "active(n) = {VM1, VM2}");
  }

  @Test
  public void cutsLongCollections() {
    Witness witness = explain("r ::= card(range([0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0])) = 0");

    assertThat(witness.terms().get(1).value()).endsWith("10, 11 and 2 more}");
  }

  private static Witness explain(String coreRule) {
    Oracle oracle = Oracles.of(coreRule);
    return explain(oracle, Oracles.trial(oracle));
  }

  private static Witness explain(Oracle oracle, Trial trial) {
    return oracle.explain(trial, oracle.judge(trial).first());
  }

  private static List<String> texts(List<Witness.Value> values) {
    return values.stream().map(Object::toString).toList();
  }
}
