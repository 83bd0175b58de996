"""Character sheets as text, as data, and as other tools keep them.

Typed text is read in steps: `markup` strips each line, `classifying` says what it is, `outline`
places it by the headings and indentation round it, `moving` applies the user's corrections, and
`assembling` makes the sheet. `foundry` stands in for the first three.
"""
