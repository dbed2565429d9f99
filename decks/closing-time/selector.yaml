# yaml-language-server: $schema=../../schemas/selector.schema.json
format: 1
selector: Closing Time at the Museum

omens: [Amber, Automaton, Comet, Death Mask, Egg, Feather, Hourglass, Idol, Lantern, Music Box,
        Puppet, Sextant, Tusk]
rooms: [Armoury, Aviary, Boiler Room, Cloakroom, Coin Cabinet, Fossil Hall, Glasshouse, Map Room,
        Planetarium, Portrait Hall, Reading Room, Vault, Waxworks]

scenarios:
  - {id: 1, title: The Wrong Label, set: original}
  - {id: 2, title: Please Do Not Touch, set: original}
  - {id: 3, title: One Exhibit Too Many, set: original}
  - {id: 4, title: The Docent’s Last Tour, set: original}
  - {id: 5, title: Dust Sheets, set: original}
  - {id: 6, title: A Draught from the Painted Door, set: original}
  - {id: 7, title: The Bequest, set: original}
  - {id: 8, title: Lost Property, set: original}
  - {id: 9, title: The School Party of 1931, set: original}
  - {id: 10, title: Under Glass, set: original}
  - {id: 11, title: The Curator’s Double, set: original}
  - {id: 12, title: Moths, set: original}
  - {id: 13, title: Closed for Restoration, set: original}
  - {id: 14, title: The Audio Guide Knows Your Name, set: original}
  - {id: 15, title: Acquisition No. 9, set: original}
  - {id: 16, title: The Long Loan, set: original}
  - {id: 17, title: "Wet Footprints, Going Up", set: original}
  - {id: 18, title: The Trustees Convene, set: original}
  - {id: 19, title: What the Varnish Hid, set: original}
  - {id: 20, title: A Very Good Likeness, set: original}
  - {id: 21, title: The Rope Barrier, set: original}
  - {id: 22, title: Provenance, set: original}
  - {id: 23, title: The Spare Bones, set: original}
  - {id: 24, title: Admit One, set: original}
  - {id: 25, title: The Donor Wall, set: original}
  - {id: 26, title: Sawdust and Wire, set: original}
  - {id: 27, title: The Unfinished Diorama, set: original}
  - {id: 28, title: Humidity, set: original}
  - {id: 29, title: Not to Scale, set: original}
  - {id: 30, title: The Night Porter’s Keys, set: original}
  - {id: 31, title: Return to Sender, set: original}
  - {id: 32, title: The Forger’s Apprentice, set: original}
  - {id: 33, title: Twelve Plaster Emperors, set: original}
  - {id: 34, title: An Error in the Catalogue, set: original}
  - {id: 35, title: Visitors’ Book, set: original}
  - {id: 36, title: The Crate from Port Sorrow, set: original}
  - {id: 37, title: Pinned, set: original}
  - {id: 38, title: The Model Village, set: original}
  - {id: 39, title: Hands-On Gallery, set: original}
  - {id: 40, title: Members Only, set: original}
  - {id: 41, title: The Missing Wing, set: original}
  - {id: 42, title: Do Not Feed the Fossils, set: original}
  - {id: 43, title: The Founder’s Birthday, set: original}
  - {id: 44, title: Eyes That Follow, set: original}
  - {id: 45, title: Deaccessioned, set: original}
  - {id: 46, title: The Gift Shop Has No Exit, set: original}
  - {id: 47, title: Case Nineteen, set: original}
  - {id: 48, title: A Minute’s Silence, set: original}
  - {id: 49, title: The Insurance Man, set: original}
  - {id: 50, title: Last Admission, set: original}
  - {id: 51, title: The Stocktake, set: custom}
  - {id: 52, title: Evening Lecture, set: custom}
  - {id: 53, title: Understudy for a Saint, set: custom}
  - {id: 54, title: The Fire Drill, set: custom}
  - {id: 55, title: The Sleepover, set: custom}
  - {id: 56, title: Opening Night, set: custom}
  - {id: 57, title: Perihelion, set: custom, omens: [Comet]}
  - {id: 58, title: Something Has Hatched, set: custom, omens: [Egg], rooms: [Aviary, Fossil Hall, Glasshouse]}
  - {id: 59, title: The Tune in the Teeth, set: custom, omens: [Music Box]}
  - {id: 60, title: Winding Day, set: custom, omens: [Hourglass, Music Box, Automaton]}
  - {id: 61, title: The Beekeeper’s Will, set: custom, omens: [Amber, Death Mask]}
  - {id: 62, title: Dead Reckoning, set: custom, omens: [Sextant, Comet], not_rooms: [Vault]}
  - {id: 63, title: Low Tide in the Basement, set: custom, rooms: [Boiler Room]}
  - {id: 64, title: Your Coat Is Already Here, set: custom, rooms: [Cloakroom]}
  - {id: 65, title: The Long Migration, set: custom, rooms: [Aviary, Glasshouse, Map Room, Fossil Hall]}
  - {id: 66, title: Sitting for a Likeness, set: custom, rooms: [Portrait Hall, Waxworks]}
  - {id: 67, title: Full Steam, set: custom, omens: [Automaton, Lantern], rooms: [Boiler Room]}
  - {id: 68, title: "No Daylight, Please", set: custom, not_rooms: [Glasshouse, Planetarium, Aviary]}
  - {id: 69, title: The Quiet Rooms, set: custom, not_rooms: [Boiler Room, Aviary]}
  - {id: 70, title: The Sky Is a Year Slow, set: custom, omens: [Comet, Hourglass, Sextant], rooms: [Planetarium, Map Room]}

# Each grid was made by `storydeck table generate --format csv`, with the options noted.
tables:
  # --sets original
  - {name: original, sets: [original], appears: {min: 3, max: 4}, cells: original.csv}
  # no options
  - {name: combined, appears: {min: 2, max: 3}, cells: combined.csv}
  # --sets custom --fallback
  - {name: custom, sets: [custom], cells: custom.csv}
