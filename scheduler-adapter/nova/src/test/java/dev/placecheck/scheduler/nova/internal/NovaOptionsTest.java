package dev.placecheck.scheduler.nova.internal;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.placecheck.model.BadInputException;
import dev.placecheck.scheduler.SchedulerSettings;
import java.nio.file.Path;
import java.util.Map;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

public class NovaOptionsTest {
  @DataProvider
  Object[][] mistakes() {
    return new Object[][] {
      {Map.of(), "Run 'placecheck fetch nova'"},
      {Map.of("config", "x"), "This scheduler has: python, conf, filters"},
      {Map.of("conf", "missing.conf"), "'missing.conf', which is no readable file"},
      {Map.of("python", "./pom.xml"), "'./pom.xml', which is no program"},
      {Map.of("conf", "pom.xml", "filters", "pom.xml"), "'pom.xml', which is no folder"},
      {Map.of("filters", "src"), "nothing enables the filters in 'src'"},
      {Map.of("hints", "yes"), "Use true or false."},
    };
  }

  @Test(dataProvider = "mistakes")
  public void aMistakeIsNamed(Map<String, String> options, String message) {
    assertThatThrownBy(
            () -> NovaOptions.of(new SchedulerSettings(null, options), Path.of("target/no-cache")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }
}
