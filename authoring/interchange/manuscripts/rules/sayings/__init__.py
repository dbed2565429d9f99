"""The stock phrases in which gamebooks tell their readers what to do, each with its meaning."""
