- id: storydeck
  name: storydeck validate
  description: Check the whole game or selector that each changed file belongs to.
  entry: storydeck validate --skip-others
  language: python
  files: (?i)\.(ya?ml|json|csv|xlsx)$
  # One run gets all the files, so that each game is checked once.
  require_serial: true
