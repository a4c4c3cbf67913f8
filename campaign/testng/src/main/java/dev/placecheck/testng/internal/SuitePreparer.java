package dev.placecheck.testng.internal;

import dev.placecheck.model.BadInputException;
import dev.placecheck.testng.CstrTest;
import dev.placecheck.testng.CstrTestBase;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.testng.IAlterSuiteListener;
import org.testng.annotations.Test;
import org.testng.xml.XmlClass;
import org.testng.xml.XmlMethodSelector;
import org.testng.xml.XmlSuite;
import org.testng.xml.XmlTest;

/** Makes each suite aware of campaigns' groups, and refuses campaigns that would never run. */
public final class SuitePreparer implements IAlterSuiteListener {
  /** Before TestNG's own selector, at 10, and Surefire's. */
  private static final int PRIORITY = 5;

  @Override
  public void alter(List<XmlSuite> suites) {
    for (XmlSuite suite : suites) {
      for (XmlTest test : suite.getTests()) {
        test.getXmlClasses().stream().map(XmlClass::getSupportClass).forEach(SuitePreparer::check);
        XmlMethodSelector selector = new XmlMethodSelector();
        selector.setName(GroupCopier.class.getName());
        selector.setPriority(PRIORITY);
        List<XmlMethodSelector> selectors = new ArrayList<>(test.getMethodSelectors());
        selectors.add(selector);
        test.setMethodSelectors(selectors);
      }
      alter(suite.getChildSuites());
    }
  }

  private static void check(Class<?> type) {
    for (Method method : type.getDeclaredMethods()) {
      if (!method.isAnnotationPresent(CstrTest.class)) {
        continue;
      }
      String wouldNotRun =
          "the campaign " + type.getName() + "." + method.getName() + " would never run\n";
      if (!CstrTestBase.class.isAssignableFrom(type)) {
        throw new BadInputException(wouldNotRun + "Make its class extend CstrTestBase.");
      }
      Test inherited = CstrTestBase.class.getAnnotation(Test.class);
      Test own = type.getAnnotation(Test.class);
      if (own != null && !own.dataProvider().equals(inherited.dataProvider())) {
        throw new BadInputException(
            wouldNotRun
                + "The @Test on its class hides CstrTestBase's: add dataProvider = \""
                + inherited.dataProvider()
                + "\" to it.");
      }
      int modifiers = method.getModifiers();
      if (!Modifier.isPublic(modifiers)
          || Modifier.isStatic(modifiers)
          || method.getReturnType() != void.class) {
        throw new BadInputException(
            wouldNotRun + "Declare it as: public void " + method.getName() + "(TestCampaign c).");
      }
    }
  }
}
