# Adds nothing.
instructions: []
