package dev.placecheck.scheduler.kubernetes.internal;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/**
 * What kube-scheduler's metrics say of its work.
 *
 * @param busy the pods that it is about to try, at once or after a back-off
 * @param parked the pods that wait for an event
 * @param handled how many events on nodes and bound pods it has dealt with; before 1.31 it does not
 *     say, and this is 0
 * @param handledOfWaiting likewise, of waiting pods
 */
record QueueSignals(long busy, long parked, long handled, long handledOfWaiting) {
  static QueueSignals in(String metrics) {
    List<String> lines = metrics.lines().filter(line -> line.startsWith("scheduler_")).toList();
    String pending = "scheduler_pending_pods{";
    String events = "scheduler_event_handling_duration_seconds_count{";
    Predicate<String> unscheduled = line -> line.toLowerCase(Locale.ROOT).contains("unschedul");
    Predicate<String> isParked = unscheduled.or(line -> line.contains("gated"));
    return new QueueSignals(
        sum(lines, pending, isParked.negate()),
        sum(lines, pending, isParked),
        sum(lines, events, unscheduled.negate()),
        sum(lines, events, unscheduled));
  }

  private static long sum(List<String> lines, String metric, Predicate<String> labels) {
    return lines.stream()
        .filter(line -> line.startsWith(metric))
        .filter(labels)
        .mapToLong(line -> (long) Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1)))
        .sum();
  }
}
