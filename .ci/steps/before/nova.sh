# NovaIT needs the real Nova.
./placecheck fetch nova
