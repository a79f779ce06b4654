"""Benchmarks: each part times Surefoot beside a peer in the same run."""
