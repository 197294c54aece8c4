"""What a task asks for and already says, which decides the rules that suit it."""
