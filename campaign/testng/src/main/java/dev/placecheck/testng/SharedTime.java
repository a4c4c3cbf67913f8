package dev.placecheck.testng;

import java.time.Duration;
import org.testng.ISuite;
import org.testng.ITestNGMethod;

/** Shares the time of a long run among a suite's campaigns. */
final class SharedTime {
  private static final String ATTRIBUTE = SharedTime.class.getName();

  /** Lets each campaign test something, even after others have overrun. */
  private static final Duration LEAST = Duration.ofSeconds(1);

  private final long startNanos = System.nanoTime();
  private long campaignsLeft;

  private SharedTime(ISuite suite) {
    campaignsLeft = suite.getAllMethods().stream().filter(SharedTime::isCampaign).count();
  }

  private static boolean isCampaign(ITestNGMethod method) {
    return method.getEnabled()
        && method.getConstructorOrMethod().getMethod().isAnnotationPresent(CstrTest.class);
  }

  /** Returns the next campaign's share: what is left, divided by the campaigns that are left. */
  static synchronized Duration next(ISuite suite, Duration total) {
    if (suite.getAttribute(ATTRIBUTE) == null) {
      suite.setAttribute(ATTRIBUTE, new SharedTime(suite));
    }
    SharedTime time = (SharedTime) suite.getAttribute(ATTRIBUTE);
    Duration share =
        total
            .minusNanos(System.nanoTime() - time.startNanos)
            .dividedBy(Math.max(1, time.campaignsLeft--));
    return share.compareTo(LEAST) < 0 ? LEAST : share;
  }
}
