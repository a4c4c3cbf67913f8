// The states that VMs and nodes must end in.

/** The VM ends up running. */
discrete running(v : vms) ::= vmState(v) = running

/** The VM ends up ready. */
discrete ready(v : vms) ::= vmState(v) = ready

/** The VM ends up sleeping. */
discrete sleeping(v : vms) ::= vmState(v) = sleeping

/** The VM ends up terminated. */
discrete killed(v : vms) ::= vmState(v) = terminated

/** The node ends up online. */
discrete online(n : nodes) ::= nodeState(n) = online

/** The node ends up offline. */
discrete offline(n : nodes) ::= nodeState(n) = offline
