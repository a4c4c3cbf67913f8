package dev.placecheck.campaign.internal.finding;

import dev.placecheck.model.internal.Step;

/** What a VM or node does in a plan, as coarsely as schedulers tend to reason about it. */
enum Role {
  ARRIVES,
  LEAVES,
  MIGRATES,
  SLEEPS,
  NODE_BOOTS,
  NODE_HALTS,
  OTHER;

  static Role of(Step step) {
    return switch (step.kind()) {
      case BOOT_VM, RESUME -> ARRIVES;
      case SHUTDOWN_VM, SUSPEND, KILL -> LEAVES;
      case MIGRATE -> MIGRATES;
      case BOOT_NODE -> NODE_BOOTS;
      case SHUTDOWN_NODE -> NODE_HALTS;
      case FORGE, ALLOCATE -> OTHER;
    };
  }
}
