package dev.placecheck.campaign.internal.diff;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.placecheck.scheduler.Mode;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** What the sides said to one case, in their order. */
public record Replies(List<Reply> all) {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  /** Returns whether two sides that answered mean different things. */
  public boolean differ() {
    return !changes().isEmpty();
  }

  /** Returns each reply that differs from the last answer before it. */
  public List<Reply> changes() {
    List<Reply> answers = all.stream().filter(Reply::answered).toList();
    return IntStream.range(1, answers.size())
        .filter(i -> !answers.get(i).essence().equals(answers.get(i - 1).essence()))
        .mapToObj(answers::get)
        .toList();
  }

  public Optional<Reply> firstUnanswered() {
    return all.stream().filter(reply -> !reply.answered()).findFirst();
  }

  /**
   * Says who did what, the wrong sides first: "A refused the plan, while B and C accepted the
   * plan".
   */
  String contrast(Mode mode) {
    Map<String, String> sidesByDeed =
        all.stream()
            .filter(Reply::answered)
            .sorted(Comparator.comparing(reply -> reply.judgement() != Reply.Judgement.WRONG))
            .collect(
                groupingBy(
                    reply -> reply.deed(mode),
                    LinkedHashMap::new,
                    mapping(Reply::side, joining(" and "))));
    return sidesByDeed.entrySet().stream()
        .map(deed -> deed.getValue() + " " + deed.getKey())
        .collect(joining(", while "));
  }

  /**
   * Returns what tells one kind of difference from another, whatever the sides are called. One
   * side's crash is one difference, whichever answer the others share.
   */
  String pattern() {
    String crash =
        all.stream()
            .filter(reply -> reply.stance() == Reply.Stance.CRASHES)
            .map(Reply::essence)
            .findFirst()
            .orElse("");
    boolean crashIsAll =
        !crash.isEmpty()
            && !new Replies(all.stream().filter(reply -> !reply.essence().equals(crash)).toList())
                .differ();
    return all.stream()
        .map(
            reply ->
                crashIsAll && reply.answered() && !reply.essence().equals(crash)
                    ? "other"
                    : reply.essence())
        .collect(joining("|"));
  }

  /** A run keeps only text of what an audit found, so the replies pass through it as JSON. */
  String pack() {
    return MAPPER.valueToTree(this).toString();
  }

  static Replies unpack(String packed) {
    try {
      return MAPPER.readValue(packed, Replies.class);
    } catch (JsonProcessingException e) {
      throw new IllegalStateException(e);
    }
  }
}
