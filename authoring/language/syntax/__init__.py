"""From bytes to values with spans: files, YAML, and the conditions, amounts and options that steps are made of."""
