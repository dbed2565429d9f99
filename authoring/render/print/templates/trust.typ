// Lays out a face once where it can. Typst doesn't keep what it measured, so measuring first doubles the work.
//
// A face is first *trusted* to fit at its largest size, and looks at the room that it has left. If that is too little,
// it leaves a mark. Typst then makes the document again, where the marked faces are measured and the others are kept.
#import "theme.typ": *

#let mark(face) = [#metadata(face)<distrusted>]
#let marked-faces() = query(<distrusted>).map(mark => mark.value).dedup()

// The marked sides of each card, by its key. Needs a context.
#let distrusted() = {
  let sides = (:)
  for (key, side) in marked-faces() { sides.insert(key, (..sides.at(key, default: ()), side)) }
  sides
}

// It stands apart from the cards, so that the marks last when one of those stops with an error.
#let keep-distrusting = context marked-faces().map(mark).join()

// Parting two blocks keeps the gaps of both, which takes up to a line.
#let least-spare = 12pt

// Typst first tries this with the `whole` height of the face's text, and throws that away.
#let filled(colour, symbol, face, whole, room) = if face != none and room.height <= least-spare {
  mark(face)
  // Typst reports this only from its last try, so no face is printed unfitted.
  context panic("a face of " + face.first() + " was never fitted")
} else if room.height > 18mm and room.height < whole - 0.01pt and not low-ink {
  block(width: 100%, height: 100%, align(center + horizon, filler(colour, room.width, room.height, symbol)))
}

// Takes up what a face has left of its `whole` room. `spare` is that room if it was measured, or else the trusted (key, side).
#let spare-room(colour, whole, spare, symbol: none) = if type(spare) == array or spare > least-spare {
  // So that even a blank face has less than the whole.
  v(0.02pt)
  block(width: 100%, height: 1fr, spacing: 0pt, layout(filled.with(colour, symbol, if type(spare) == array { spare }, whole)))
}
