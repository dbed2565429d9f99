// Puts faces on pages where imposition.py says.
#import "theme.typ": *
#import "faces.typ": faces
#show: base
#set page(margin: 0pt)

#context {
  let made = (:)
  let overflows = ()
  for card in job.pieces {
    let both = faces(card)
    if "excess" in both { overflows.push(overflow(card.key + "/" + both.part, both.excess)) }
    made.insert(card.key, both + (size: card.size.map(side => side * 1mm), field: field(card)))
  }
  if overflows != () { panic(overflows.join()) }

  for sheet in job.pages {
    page(width: sheet.size.at(0) * 1mm, height: sheet.size.at(1) * 1mm, {
      // Every field first, so that no bleed covers a neighbour.
      for (key, _, x, y, (left, top, right, bottom), _) in sheet.faces.filter(face => made.at(face.first()).field != none) {
        let (width, height) = made.at(key).size
        place(alignment.left, dx: (x - left) * 1mm, dy: (y - top) * 1mm, rect(width: width + (left + right) * 1mm, height: height + (top + bottom) * 1mm, fill: made.at(key).field))
      }
      for (key, side, x, y, bleed, turned) in sheet.faces {
        let card = made.at(key)
        let face = block(width: card.size.at(0), height: card.size.at(1), card.at(side))
        let (before, over, after, under) = bleed.map(side => side * 1mm)
        place(left, dx: x * 1mm - before, dy: y * 1mm - over, block(
          width: card.size.at(0) + before + after, height: card.size.at(1) + over + under, clip: true,
          place(top + left, dx: before, dy: over, if turned { rotate(180deg, face) } else { face }),
        ))
      }
      for (strokes, dash) in ((sheet.cuts, "solid"), (sheet.folds, "densely-dotted")) {
        for (x, y, to-x, to-y) in strokes {
          place(left, line(start: (x * 1mm, y * 1mm), end: (to-x * 1mm, to-y * 1mm), stroke: (thickness: 0.4pt, dash: dash)))
        }
      }
    })
  }
}
