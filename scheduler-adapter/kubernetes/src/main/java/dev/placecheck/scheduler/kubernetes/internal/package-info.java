/** Drives a real kube-scheduler, in a cluster of its own on the loopback interface. */
@NullMarked
package dev.placecheck.scheduler.kubernetes.internal;

import org.jspecify.annotations.NullMarked;
