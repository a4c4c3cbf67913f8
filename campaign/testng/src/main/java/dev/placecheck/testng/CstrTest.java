package dev.placecheck.testng;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method that describes a campaign. It is public, returns nothing, takes one {@link
 * TestCampaign}, and belongs to a subclass of {@link CstrTestBase}.
 *
 * <pre>
 * public class LonelyTest extends CstrTestBase {
 *   &#64;CstrTest(groups = {"lonely", "affinity"})
 *   public void testLonely(TestCampaign c) {
 *     c.fuzz().constraint("lonely").vms(2).nodes(2).srcVMs(1, 9, 0);
 *     c.limits().tests(100).failures(1);
 *   }
 * }
 * </pre>
 *
 * <p>The campaign runs when the method has returned, as one TestNG test. That test fails on a
 * defect, on a hang, and when the campaign is inconclusive.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface CstrTest {
  /** Returns the test's TestNG groups, which {@code -Dgroups} selects. */
  String[] groups() default {};
}
