// The job's data, and the settings of every document. Only a file that imports this is read again for each job.
#import "kit.typ": across, ink, theme

#let job = json(sys.inputs.job)

#let base(body) = {
  set document(title: job.at("title", default: none), date: none)
  set text(font: theme.text_fonts, fill: ink, lang: theme.language, region: theme.region, dir: across, size: 10.5pt, number-type: "lining")
  set par(leading: 0.52em, spacing: 0.95em)
  body
}
