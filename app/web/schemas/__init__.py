"""What requests may hold, a module a topic."""
