// Puts faces on pages where imposition.py says.
#import "job.typ": base, job
#import "theme.typ": *
#import "faces.typ": blank-of, faces
#import "trust.typ": distrusted, keep-distrusting
#show: base
#set page(margin: 0pt)

#let placed(face, (width, height), (_, _, x, y, (before, over, after, under), turned)) = place(top + left, dx: (x - before) * 1mm, dy: (y - over) * 1mm, block(
  width: (width + before + after) * 1mm, height: (height + over + under) * 1mm, clip: true,
  inset: (left: before * 1mm, top: over * 1mm, right: after * 1mm, bottom: under * 1mm),
  if turned { rotate(180deg, block(width: 100%, height: 100%, face)) } else { face },
))

#let marks(strokes, dash) = for (x, y, to-x, to-y) in strokes {
  let mark(stroke) = place(top + left, line(start: (x * 1mm, y * 1mm), end: (to-x * 1mm, to-y * 1mm), stroke: stroke))
  // White edges keep it in sight where it crosses the bleed.
  mark(1.2pt + white)
  mark((thickness: 0.4pt, dash: dash))
}

#keep-distrusting
#context {
  let (made, overflows, tight, sides) = ((:), (), distrusted(), (:))
  for sheet in job.pages { for (key, side, ..) in sheet.faces { sides.insert(key, (..sides.at(key, default: ()), side)) } }
  for card in job.pieces {
    // A face is tried only by being on a page, and what the front has no room for changes the back.
    let trusted = sides.at(card.key, default: ()).dedup()
    if trusted.len() < 2 { trusted = () }
    if card.key in tight { trusted = trusted.filter(side => side not in tight.at(card.key)) }
    let both = if "counters" in card {
      import "hero.typ": hero-card
      hero-card(card, trusted)
    } else { faces.at(card.series)(card, trusted) }
    if "excess" in both { overflows.push(overflow(card.key + "/" + both.part, both.excess)) }
    made.insert(card.key, (front: none, back: none) + both + (size: card.size, fields: (front: field(card), back: field(if "deck" in card { blank-of(card) } else { card }))))
  }
  // The pages are made all the same, since more of the trusted faces may turn out to be too full.
  if overflows != () { context panic(overflows.join()) }

  for sheet in job.pages {
    page(width: sheet.size.at(0) * 1mm, height: sheet.size.at(1) * 1mm, {
      // Every field first, so that no bleed covers a neighbour.
      for (key, side, x, y, (before, over, after, under), _) in sheet.faces {
        let (size: (width, height), fields, ..) = made.at(key)
        let colour = fields.at(side)
        if colour != none {
          place(top + left, dx: (x - before) * 1mm, dy: (y - over) * 1mm, rect(width: (width + before + after) * 1mm, height: (height + over + under) * 1mm, fill: colour))
        }
      }
      for face in sheet.faces {
        let card = made.at(face.first())
        placed(card.at(face.at(1)), card.size, face)
      }
      marks(sheet.cuts, "solid")
      marks(sheet.folds, "densely-dotted")
    })
  }
}
