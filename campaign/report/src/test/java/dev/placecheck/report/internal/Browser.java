package dev.placecheck.report.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** Headless Chromium, from the PATH. Pages and screenshots stay in target/pages. */
final class Browser implements AutoCloseable {
  private static final Path PAGES = Path.of("target", "pages").toAbsolutePath();

  final ChromeDriver driver;

  Browser() {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(onPath("chromium"))
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-dev-shm-usage",
                "--host-resolver-rules=MAP * ~NOTFOUND");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    LoggingPreferences logs = new LoggingPreferences();
    logs.enable(LogType.BROWSER, Level.ALL);
    logs.enable(LogType.PERFORMANCE, Level.ALL);
    options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build(),
            options);
  }

  private static File onPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> new File(folder, program))
        .filter(File::canExecute)
        .findFirst()
        .orElseThrow(() -> new IllegalStateException(program + " is not on the PATH"));
  }

  /** Opens a page from a file, and checks that it asks for nothing else and logs nothing. */
  void open(String name, String html, String theme, int width) throws IOException {
    Path file =
        Files.write(Files.createDirectories(PAGES).resolve(name + ".html"), html.getBytes(UTF_8));
    open(file, theme, width);
  }

  void open(Path file, String theme, int width) throws IOException {
    driver.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", theme))));
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 1000, "deviceScaleFactor", 1, "mobile", false));
    driver.get("about:blank");
    requests();
    driver.get(file.toUri().toString());
    assertThat(requests()).containsExactly(file.toUri().toString());
    assertThat(driver.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
  }

  private List<String> requests() throws IOException {
    ObjectMapper json = new ObjectMapper();
    List<String> addresses = new ArrayList<>();
    for (LogEntry entry : driver.manage().logs().get(LogType.PERFORMANCE)) {
      JsonNode event = json.readTree(entry.getMessage()).path("message");
      String address = event.at("/params/request/url").asText();
      if (event.path("method").asText().equals("Network.requestWillBeSent")
          && !address.startsWith("data:")) {
        addresses.add(address);
      }
    }
    return addresses;
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  /** Returns the text of the matching elements that are on show. */
  @SuppressWarnings("unchecked")
  List<String> texts(String selector) {
    return (List<String>)
        driver.executeScript(
            "return [...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility()).map(e => e.textContent.trim())",
            selector);
  }

  /**
   * Returns the text of the matching elements whose start is in the window, with nothing over it.
   */
  @SuppressWarnings("unchecked")
  List<String> inSight(String selector) {
    return (List<String>)
        driver.executeScript(
            """
   return [...document.querySelectorAll(arguments[0])].filter(e => {
     const box = e.getBoundingClientRect();
     return e.contains(document.elementFromPoint(box.left + 8, box.top + box.height / 2));
   }).map(e => e.textContent.trim())""",
            selector);
  }

  void type(String selector, String text) {
    find(selector).sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.BACK_SPACE, text);
  }

  Object evaluate(String expression) {
    return driver.executeScript("return " + expression);
  }

  double number(String expression) {
    return ((Number) evaluate(expression)).doubleValue();
  }

  void screenshot(String name) throws IOException {
    Files.write(PAGES.resolve(name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
  }

  @Override
  public void close() {
    driver.quit();
  }
}
