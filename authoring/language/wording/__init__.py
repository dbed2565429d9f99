"""What players read and see: phrases, instructions made from steps, and icons."""
