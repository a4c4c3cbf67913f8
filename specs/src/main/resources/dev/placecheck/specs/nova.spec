// The limits that OpenStack Nova has of its own.
