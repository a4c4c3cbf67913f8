// The four specs of the talk that introduced the method (Hermenier and Henrio, SoCC 2017), as printed.

toRunning ::= !(v : vms) 
  vmState(v) = running —> ^vmState(v) : {ready, running, sleeping}

noVMsOnOfflineNodes ::= 
  !(n : nodes) nodeState(n) /= online —> card(hosted(n)) = 0

MaxOnline(ns <: nodes, nb : int)::= 
  card({i. i:ns , nodeState(i)=online}) <= nb // set builder notation

lonely(vs <: vms) ::=  
  !(i : vs) vmState(i) = 
    running --> (colocated(i) - {i}) <: vs
