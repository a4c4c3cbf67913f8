/** Tests a program that speaks the protocol of docs/protocol.md. Not part of the supported API. */
@NullMarked
package dev.placecheck.scheduler.process.internal;

import org.jspecify.annotations.NullMarked;
