"""The rules of `validate`, their findings, and the formats that those are reported in."""
