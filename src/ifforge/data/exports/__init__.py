"""A build's dataset in the formats that other trainers and benchmarks read."""
