/** Drives Pacemaker's scheduler, through crm_simulate. Not part of the supported API. */
@NullMarked
package dev.placecheck.scheduler.pacemaker.internal;

import org.jspecify.annotations.NullMarked;
