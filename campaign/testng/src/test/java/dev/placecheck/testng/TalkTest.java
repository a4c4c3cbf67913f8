package dev.placecheck.testng;

/** The talk's campaign, on a BtrPlace that still has the defects that it finds. */
public class TalkTest extends CstrTestBase {
  @CstrTest(groups = {"lonely", "affinity"})
  public void testLonely(TestCampaign c) {
    c.fuzz().constraint("lonely").vms(2).nodes(2).srcVMs(1, 9, 0);
    c.limits().tests(100).failures(1);
    c.expectDefect();
  }
}
