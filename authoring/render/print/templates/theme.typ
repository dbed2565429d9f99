// The kit, and the chosen theme's parts. What a theme leaves out is taken from the classic one.
#import "kit.typ": *
#import "themes/classic/theme.typ": *
#import theme.entry: *
