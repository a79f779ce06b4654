"""The build, the checks and the benchmarks. Nothing here is shipped."""
