targets:
  gfx9999: {generation: gfx9, means: A dream.}
