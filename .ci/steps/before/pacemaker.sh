# PacemakerIT needs the real Pacemaker.
./placecheck fetch pacemaker
