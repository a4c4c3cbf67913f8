package dev.placecheck.scheduler.kubernetes.internal;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Tells which of kube-scheduler's own plugins refused, from the words in which each does so. */
final class FilterPlugins {
  private static final Map<String, String> WORDS =
      Map.of(
          "NodeUnschedulable", "were unschedulable",
          "NodeName", "didn't match the requested node name",
          "TaintToleration", "untolerated taint",
          "NodeAffinity", "node affinity",
          "NodePorts", "didn't have free ports",
          "NodeResourcesFit", "Insufficient |Too many pods",
          "PodTopologySpread", "topology spread constraints",
          "InterPodAffinity", "pods? (anti-)?affinity rules",
          "SchedulingGates", "scheduling gates");

  private FilterPlugins() {}

  static List<String> behind(String reason) {
    return WORDS.entrySet().stream()
        .filter(plugin -> Pattern.compile(plugin.getValue()).matcher(reason).find())
        .map(Map.Entry::getKey)
        .sorted()
        .toList();
  }
}
