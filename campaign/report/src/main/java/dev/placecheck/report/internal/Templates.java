package dev.placecheck.report.internal;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.MustacheFactory;
import java.io.StringWriter;

/** Fills the pages' templates, which escape every value. */
final class Templates {
  private static final MustacheFactory FACTORY =
      new DefaultMustacheFactory("dev/placecheck/report/internal");

  private Templates() {}

  static String render(String name, Object view) {
    return FACTORY.compile(name + ".mustache").execute(new StringWriter(), view).toString();
  }
}
