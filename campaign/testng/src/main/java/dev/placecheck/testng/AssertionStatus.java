package dev.placecheck.testng;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Sets the assertion status of the classes that initialise during a campaign, since an adapter does
 * not say which packages are its scheduler's. Test classes have initialised before, and keep
 * theirs.
 */
final class AssertionStatus {
  /** For each loader, the campaigns that are running on it; TestNG may run several at once. */
  private static final Map<ClassLoader, Integer> CAMPAIGNS = new HashMap<>();

  /** This class initialises before any campaign changes the default. */
  private static final boolean OUTSIDE_CAMPAIGNS = AssertionStatus.class.desiredAssertionStatus();

  private AssertionStatus() {}

  static <T> T during(ClassLoader loader, boolean enabled, Supplier<T> campaign) {
    enter(loader, enabled);
    try {
      return campaign.get();
    } finally {
      leave(loader);
    }
  }

  private static synchronized void enter(ClassLoader loader, boolean enabled) {
    CAMPAIGNS.merge(loader, 1, Integer::sum);
    loader.setDefaultAssertionStatus(enabled);
  }

  private static synchronized void leave(ClassLoader loader) {
    if (CAMPAIGNS.merge(loader, -1, Integer::sum) == 0) {
      CAMPAIGNS.remove(loader);
      loader.setDefaultAssertionStatus(OUTSIDE_CAMPAIGNS);
    }
  }
}
