/** No VM is active on the nodes, so that they can be serviced. */
discrete drained(ns <: nodes) ::= vmsOn(ns) = {}
