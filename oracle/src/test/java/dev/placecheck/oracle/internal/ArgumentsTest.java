package dev.placecheck.oracle.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.placecheck.model.BadInputException;
import java.util.List;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

public class ArgumentsTest {
  private final Oracle oracle =
      Oracles.of(
          """
      one(v : vms, r : resources, nb : int) requires nb >= 1 ::= cons(v, r) < nb
      many(vs <: vms, groups <<: nodes, order : list(vms)) ::= card(vs) + card(groups) > card(order)
      discrete last(n : nodes) ::= nodeState(n) = online
      """);

  @DataProvider
  Object[][] mistakes() {
    return new Object[][] {
      {"mnay", "", ": unknown constraint 'mnay'\nDid you mean 'many'?"},
      {"last", "'N1'", ": last has no continuous form\nIt is discrete only."},
      {
        "one",
        "'VM1'",
        ".args: one takes 3 argument(s), not 1\nIts signature is one(v : vms, r : resources, nb : int)."
      },
      {"one", "'vm1', 'cpu', 1", ".args[0]: the case has no VM 'vm1'\nDid you mean 'VM1'?"},
      {"one", "'N1', 'cpu', 1", ".args[0]: the case has no VM 'N1'\n"},
      {"one", "['VM1'], 'cpu', 1", ".args[0]: an array does not fit the parameter v : vms"},
      {"one", "'VM1', 2, 1", ".args[1]: 2 does not fit the parameter r : resources"},
      {"one", "'VM1', 'cpu', '1'", ".args[2]: \"1\" does not fit the parameter nb : int"},
      {
        "one",
        "'VM1', 'cpu', 0",
        ": continuous one(VM1, cpu, 0) has arguments that its spec rules out\none requires nb >= 1."
      },
      {
        "many",
        "'VM1', [], []",
        ".args[0]: \"VM1\" does not fit the parameter vs <: vms\nGive an array of VM ids."
      },
      {"many", "[], ['N1'], []", ".args[1]: \"N1\" does not fit the parameter groups <<: nodes"},
      {"many", "[], [['N1'], ['N2', 'N1']], []", ".args[1]: 'N1' appears twice"},
      {"many", "[], [], ['VM1', 'VM1']", ".args[2]: 'VM1' appears twice"},
    };
  }

  @Test(dataProvider = "mistakes")
  public void namesThePlaceAndTheCause(String name, String args, String message) {
    assertThatThrownBy(() -> Oracles.trial(oracle, name, args))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("c.json: constraints[0]" + message);
  }

  @Test
  public void argumentsSurviveTheWayBackToACase() {
    Trial trial = Oracles.trial(oracle, "MANY", "['VM2'], [['N2'], []], ['VM3', 'VM1']");

    assertThat(trial.toCase().constraints())
        .singleElement()
        .satisfies(
            constraint -> {
              assertThat(constraint.name()).isEqualTo("many");
              assertThat(constraint.args())
                  .containsExactly(
                      List.of("VM2"), List.of(List.of("N2"), List.of()), List.of("VM3", "VM1"));
            });
  }
}
