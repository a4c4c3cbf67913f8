package dev.placecheck.testng.internal;

import dev.placecheck.testng.CstrTest;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.testng.IMethodSelector;
import org.testng.IMethodSelectorContext;
import org.testng.ITestNGMethod;
import org.testng.internal.BaseTestMethod;

/**
 * Gives TestNG the groups of each {@link CstrTest}, just before other selectors read them. TestNG
 * ignores annotations that are not its own, and shows such methods to no annotation transformer.
 */
public final class GroupCopier implements IMethodSelector {
  @Override
  public boolean includeMethod(
      IMethodSelectorContext context, ITestNGMethod method, boolean isTestMethod) {
    CstrTest campaign =
        isTestMethod
            ? method.getConstructorOrMethod().getMethod().getAnnotation(CstrTest.class)
            : null;
    if (campaign != null) {
      setGroups(
          method,
          Stream.of(method.getGroups(), campaign.groups())
              .flatMap(Arrays::stream)
              .distinct()
              .toArray(String[]::new));
    }
    return true;
  }

  private static void setGroups(ITestNGMethod method, String[] groups) {
    try {
      Method setter = BaseTestMethod.class.getDeclaredMethod("setGroups", String[].class);
      setter.setAccessible(true);
      setter.invoke(method, (Object) groups);
    } catch (ReflectiveOperationException | RuntimeException e) {
      throw new IllegalStateException(
          "this TestNG does not let placecheck set the groups of "
              + method.getQualifiedName()
              + "\nUse TestNG 7.12.",
          e);
    }
  }

  @Override
  public void setTestMethods(List<ITestNGMethod> methods) {}
}
