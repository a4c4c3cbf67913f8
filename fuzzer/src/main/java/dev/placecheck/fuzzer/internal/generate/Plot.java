package dev.placecheck.fuzzer.internal.generate;

import dev.placecheck.model.Case;

/** A scenario that is not yet complicated, with the stage that it was made on. */
record Plot(Stage stage, Case scenario) {}
