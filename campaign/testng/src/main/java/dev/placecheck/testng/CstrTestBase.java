package dev.placecheck.testng;

import org.testng.annotations.Test;

/**
 * The superclass of every class that has {@link CstrTest} methods.
 *
 * <p>TestNG takes each public void method of a subclass for a test, so helper methods must not be
 * public. Ordinary {@code @Test} and configuration methods work as they do elsewhere. A
 * {@code @Test} on the subclass itself must repeat {@code dataProvider = "placecheck"}.
 */
@Test(dataProvider = CampaignHook.PROVIDER)
public abstract class CstrTestBase extends CampaignHook {
  /** For subclasses. */
  protected CstrTestBase() {}
}
