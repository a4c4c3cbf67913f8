/** Discrete lonely, by way of a Java function. */
discrete alone(vs <: vms) ::= !(v : vs) neighbours(v) <: vs
