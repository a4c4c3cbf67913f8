/** The two VMs share no node. meet is a Java function. */
discrete apart(v : vms, w : vms) requires v /= w ::= ~meet(v, w)
