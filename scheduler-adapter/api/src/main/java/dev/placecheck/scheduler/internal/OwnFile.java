package dev.placecheck.scheduler.internal;

import dev.placecheck.model.Case;
import dev.placecheck.model.internal.Data;
import dev.placecheck.scheduler.Question;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A problem as a scheduler's own file states it, for the scheduler's own reader. It travels as an
 * attribute of the question's case, which only names its VMs and nodes.
 *
 * @param vms by id in the case, the number that the file has for it
 * @param nodes likewise
 */
public record OwnFile(String text, Map<String, Integer> vms, Map<String, Integer> nodes) {
  /** No spec can declare it. */
  private static final String ATTRIBUTE = "own file";

  public Question attachedTo(Question question) {
    Case problem = question.problem();
    return question.about(
        problem.withAttributes(
            Data.with(problem.attributes(), ATTRIBUTE, List.of(text, vms, nodes))));
  }

  public static Optional<OwnFile> in(Question question) {
    return Optional.ofNullable(question.problem().attributes().get(ATTRIBUTE))
        .map(Data::list)
        .map(
            parts ->
                new OwnFile((String) parts.get(0), numbers(parts.get(1)), numbers(parts.get(2))));
  }

  private static Map<String, Integer> numbers(Object byId) {
    return Data.map(byId).entrySet().stream()
        .collect(Collectors.toMap(Map.Entry::getKey, each -> ((Long) each.getValue()).intValue()));
  }
}
