package dev.placecheck.oracle.internal;

import dev.placecheck.lang.internal.SpecSet;
import dev.placecheck.lang.internal.tree.Source;
import dev.placecheck.model.internal.CaseFiles;
import java.util.List;

/** Builds oracles from text, and trials on one small plan. */
final class Oracles {
  private static final Functions BUILT_IN = Functions.builtIn();

  /** VM1 joins VM2 on N2 over [1, 3); VM3 sleeps on N1, and resumes there over [4, 5). */
  private static final String CASE =
      """
      {'format': 1,
       'nodes': [{'id': 'N1', 'state': 'online', 'capacity': {'cpu': 4}}, {'id': 'N2', 'state': 'online'}],
       'vms': [{'id': 'VM1', 'state': 'running', 'host': 'N1', 'demand': {'cpu': 2}},
               {'id': 'VM2', 'state': 'running', 'host': 'N2', 'demand': {'cpu': 3}},
               {'id': 'VM3', 'state': 'sleeping', 'host': 'N1'}],
       'plan': [{'action': 'migrate', 'vm': 'VM1', 'to': 'N2', 'start': 1, 'end': 3},
                {'action': 'resume', 'vm': 'VM3', 'to': 'N1', 'start': 4, 'end': 5}],
       'constraints': [""";

  private Oracles() {}

  static Oracle of(String specs) {
    return of(specs, BUILT_IN);
  }

  static Oracle of(String specs, Functions functions) {
    return new Oracle(
        SpecSet.empty(functions.signatures()).extendedWith(List.of(new Source("test.spec", specs))),
        functions);
  }

  /** Returns the plan with no side constraint. */
  static Trial trial(Oracle oracle) {
    return bind(oracle, "");
  }

  /** Returns the plan under one continuous constraint, whose JSON arguments write ' for ". */
  static Trial trial(Oracle oracle, String name, String args) {
    return bind(
        oracle, "{'name': '" + name + "', 'restriction': 'continuous', 'args': [" + args + "]}");
  }

  /** Judges the plan by the oracle's core rules. */
  static Verdict judge(Oracle oracle) {
    return oracle.judge(trial(oracle));
  }

  private static Trial bind(Oracle oracle, String constraint) {
    String json = (CASE + constraint + "]}").replace('\'', '"');
    return oracle.bind(CaseFiles.parse(json, "c.json").value(), "c.json");
  }
}
