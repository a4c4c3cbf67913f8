# GanetiIT needs the real Ganeti.
./placecheck fetch ganeti
