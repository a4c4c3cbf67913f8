package dev.placecheck.scheduler;

import dev.placecheck.model.Action;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** What a scheduler said. */
public sealed interface Answer {
  /**
   * It found a plan. When the plan was pinned, any other is a crash.
   *
   * @param plan the actions, in any order
   */
  record Planned(List<Action> plan) implements Answer {
    /** Copies the list. */
    public Planned {
      plan = List.copyOf(plan);
    }
  }

  /** It allows the question's own plan: the answer of a checker or a filter. Not for free mode. */
  record Accepted() implements Answer {}

  /**
   * It would place the VM on just those nodes of the case. This is for a plan of one boot,
   * migration or resumption, and every node is then judged as its destination. Not for free mode.
   *
   * @param nodes their ids
   * @param reasons by id, why it refuses the others, in the scheduler's words; may be empty
   */
  record Allowed(Set<String> nodes, Map<String, String> reasons) implements Answer {
    /** Copies the set and the map. */
    public Allowed {
      nodes = Set.copyOf(nodes);
      reasons = Map.copyOf(reasons);
    }
  }

  /**
   * It played a scenario. {@link LivingScheduler#play} gives this answer.
   *
   * @param reactions one for the start, then one for each event that was played
   */
  record Played(List<Reaction> reactions) implements Answer {
    /**
     * What a scheduler made of one event.
     *
     * @param decisions what it did
     * @param allowed by VM, the nodes where it would then place an identical new one
     */
    public record Reaction(List<Decision> decisions, Map<String, Set<String>> allowed) {}
  }

  /**
   * It found no solution, or its checker refused the plan.
   *
   * @param reason in the scheduler's words; may be empty
   */
  record Refused(String reason) implements Answer {}

  /**
   * It threw or died. The type and the first frame outside the JDK tell one crash from another.
   *
   * @param type the exception's class, or a few fixed words such as "process exit"
   * @param message free text, which may vary between cases
   * @param frames innermost first, as {@code package.Class.method(File.java:12)}
   */
  record Crashed(String type, String message, List<String> frames) implements Answer {
    private static final int MAX_FRAMES = 24;
    private static final int MAX_MESSAGE = 2000;
    private static final int MAX_CAUSES = 16;

    /** Cuts a long message or trace. */
    public Crashed {
      message = message.substring(0, Math.min(message.length(), MAX_MESSAGE));
      frames = List.copyOf(frames.subList(0, Math.min(frames.size(), MAX_FRAMES)));
    }

    /** Describes an exception by its root cause. */
    public static Crashed of(Throwable thrown) {
      Throwable root = thrown;
      for (int depth = 0; depth < MAX_CAUSES && root.getCause() != null; depth++) {
        root = root.getCause();
      }
      List<String> frames =
          Arrays.stream(root.getStackTrace())
              .limit(MAX_FRAMES)
              .map(
                  at ->
                      at.getClassName()
                          + "."
                          + at.getMethodName()
                          + "("
                          + at.getFileName()
                          + ":"
                          + at.getLineNumber()
                          + ")")
              .toList();
      return new Crashed(
          root.getClass().getName(), Objects.toString(root.getMessage(), ""), frames);
    }
  }

  /** It reached the time limit. */
  record TimedOut() implements Answer {}

  /**
   * It refuses such a question by design, as its documentation says.
   *
   * @param reason the documented limit
   */
  record Unsupported(String reason) implements Answer {}
}
