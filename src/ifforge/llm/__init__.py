"""One interface to OpenAI-compatible endpoints and local models."""
