"""The pages. What they show is worked out here; the templates only lay it out."""
