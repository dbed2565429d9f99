selector: The Winter Fair
roll: {dice: 2, faces: [0, 0, 1, 1, 2, 2]}   # 6 such dice, unless given
omens: [Drum, Ribbon]
rooms: [Carousel, Ice House, Stables]
scenarios:
  - {id: 1, title: Last Ride, set: original}
  - {id: 2, title: The Thaw, set: original, rooms: [Ice House]}
  - {id: 3, title: Muffled, set: custom, omens: [Drum]}
  - {id: 4, title: Best in Show, set: custom, not_rooms: [Ice House]}
tables:
  - name: combined
    sets: [original, custom]       # all, unless given
    appears: {min: 1, max: 2}      # how often each comes first in a cell
    cells:                         # an entry for each omen; [3, 1] is 3, with 1 as its fallback
      Carousel: [[3, 1], 4]
      Ice House: [2, 2]
      Stables: [4, 1]
  - {name: saved, cells: grid.csv}
