"""Rules, languages, witnesses and the reward."""
