# The numbers that cards and clues with words for ids are printed under.
# Storydeck writes this file. Keep it with the game, in git too.
format: 2
numbers:
  card stage-door: 1
  card never-would: 2
  card the-six: 3
  card mudge: 4
  card five-doors: 5
  card corridor: 6
  card lie-of-the-land: 7
  card hatch: 8
  card star-room: 9
  card under-the-couch: 10
  card gramophone: 11
  card office: 12
  card coaxing: 13
  card wet-hat: 14
  card the-safe: 15
  card corner: 16
  card row-f: 17
  card the-trick: 18
  card dock: 19
  card scales: 20
  card tank: 21
  card cellar: 22
  card passage: 23
  card half-time: 24
  card on-the-pier: 25
  card the-dip: 26
  card two-clocks: 27
  card the-minute: 28
  card lamps: 29
  card shelter: 30
  card kiosk: 31
  card tilly: 32
  card studio: 33
  card snap: 34
  card professor: 35
  card turnstile: 36
  card works: 37
  card ticket: 38
  card line: 39
  card hooves: 40
  card bar: 41
  card alf: 42
  card desmond: 43
  card knocking: 44
  card lower-deck: 45
  card knocks: 46
  card anglers: 47
  card chain: 48
  card girders: 49
  card shrimper: 50
  card landing: 51
  card lock: 52
  card odile: 53
  card crowbar: 54
  card full-company: 55
  card where: 56
  card silver: 57
  card nowhere: 58
  card her-debut: 59
  card who: 60
  card named: 61
  card no-bucket: 62
  card summing-up: 63
  card confession: 64
  card wrong-name: 65
  card top-of-the-bill: 66
  card held-over: 67
  card not-proven: 68
  card paid-off: 69
  card the-bird: 70
  clue to-time: 17
  clue heckler: 19
  clue chorus: 20
  clue encore: 32
  clue warpath: 42
  clue star-room: 81
  clue office: 91
  clue corner: 96
  clue dock: 111
  clue cellar: 114
  clue dot-doors: 122
  clue moss-doors: 150
  clue kip-doors: 153
  clue door-book: 158
  clue prompt-book: 161
  clue rooms: 180
  clue note: 4
  clue shoes: 2
  clue bags: 12
  clue tracks: 9
  clue waybill: 29
  clue postcard: 24
  clue weights: 183
  clue never-left: 6
  clue five-stone: 21
  clue fourpence: 53
  clue kiosk: 188
  clue studio: 191
  clue turnstile: 196
  clue line: 199
  clue bar: 216
  clue spoiled-snap: 219
  clue toll-book: 227
  clue echo: 64
  clue tray: 37
  clue wads: 34
  clue photograph: 56
  clue ring-box: 48
  clue slip: 78
  clue twelve: 71
  clue proposal: 104
  clue long-odds: 142
  clue dot-knocks: 235
  clue moss-knocks: 268
  clue kip-knocks: 273
  clue says-gathercole: 278
  clue says-nye: 281
  clue says-thora: 286
  clue says-alf: 296
  clue says-desmond: 301
  clue says-tilly: 304
# Those of secrets and hints, each with two marks by which it is known again after an edit.
entries:
  - 264 answer of card five-doors ca2767 7da699
  - 120 hint of card five-doors ca0685 ca0685
  - 288 hint of card five-doors 874b9b 874b9b
  - 397 hint of card five-doors 8b1f0a 8b1f0a
  - 670 steps of card the-safe d86be1 a52387
  - 480 steps of card dock cfaa41 5bda19
  - 382 steps of card passage fb821e abbf51
  - 569 answer of card two-clocks a3f0af 3d7c76
  - 158 hint of card two-clocks 2ad456 2ad456
  - 298 hint of card two-clocks 631aba 631aba
  - 396 hint of card two-clocks 032222 032222
  - 237 steps of card tilly d86be1 bf8937
  - 468 steps of card professor cfaa41 82da22
  - 185 steps of card hooves fb821e 33720c
  - 102 answer of card knocks 33f7ad 2f8c36
  - 792 answer of card knocks 1fb4d6 ea47d6
  - 100 hint of card knocks a7b8a7 a7b8a7
  - 282 hint of card knocks d8202a d8202a
  - 399 hint of card knocks e47bfe e47bfe
  - 544 answer of card lock 1c25b1 af709c
  - 155 hint of card lock fdf82d fdf82d
  - 292 hint of card lock 00e1b9 00e1b9
  - 381 hint of card lock 6cd5cc 6cd5cc
  - 353 steps of card where 4cd2a8 51b885
  - 998 steps of card where efb652 d452ad
  - 641 steps of card where 8d6a5d 85590f
  - 819 steps of card where 3d8faf a7a590
  - 149 steps of card where 4ba0ba c8308e
  - 240 steps of card nowhere 048f1c c9d5e4
  - 570 steps of card nowhere f9eadc 1433dd
  - 966 steps of card nowhere b62b01 0fd524
  - 711 steps of card nowhere bb1877 fb6404
  - 803 steps of card nowhere 1fbbcf 858b6d
  - 546 steps of card who 1bc677 dd5d3c
  - 963 steps of card who 677bd1 f7bc7d
  - 140 steps of card who afbbab 525803
  - 742 steps of card who 6a6b9c eb5c57
  - 891 steps of card who 1260e7 62e37e
  - 297 steps of card who bfce7d 94443e
  - 287 answer of card named d4164a 6f2bce
  - 123 hint of card named 41ba5d 41ba5d
  - 299 hint of card named 52b8a8 52b8a8
